/**
 * Cluster mode, as far as it concerns where keys live. One server still holds every key, and refuses
 * what a cluster refuses: a request whose keys are in several slots. The nodes are only ranges of
 * slots, so there is no MOVED, no replica and no migration.
 */
import type { Bytes } from '../bytes.ts';
import { type Command, keyIndexes } from '../commands/command.ts';
import type { Journal } from '../runtime/journal.ts';
import { SLOT_COUNT, slotOf } from '../structures/hash-slot.ts';
import type { Client } from './client.ts';

export const MOST_NODES = 1000;
export const CROSS_SLOT = "CROSSSLOT Keys in request don't hash to the same slot";

/** Both ends are included. */
export interface SlotRange {
  first: number;
  last: number;
}

/** A request that named keys, and whether they were too far apart for it. */
export interface Routing {
  argv: Bytes[];
  keys: Bytes[];
  isRefused: boolean;
}

/** Even shares, rounded in single precision as `redis-cli --cluster create` rounds them. */
function dealSlots(nodeCount: number): SlotRange[] {
  const share = Math.fround(SLOT_COUNT / nodeCount);
  let dealt = 0;
  let last = -1;
  return Array.from({ length: nodeCount }, (_, node) => {
    const first = last + 1;
    dealt = Math.fround(dealt + share);
    last = node === nodeCount - 1 ? SLOT_COUNT - 1 : Math.round(dealt - 1);
    return { first, last };
  });
}

/** Shard channels count as keys, but a client may leave any of them at once. */
export const routedKeys = (command: Command, argv: Bytes[]): Bytes[] =>
  command.name === 'SUNSUBSCRIBE' ? [] : keyIndexes(command, argv).map((index) => argv[index]);

export class Cluster {
  readonly nodes: SlotRange[];
  latest: Routing | undefined = undefined;

  constructor(
    private readonly journal: Journal,
    nodeCount: number,
  ) {
    this.nodes = dealSlots(nodeCount);
  }

  /** Counted from 0. */
  nodeOf(slot: number): number {
    return this.nodes.findIndex(({ last }) => slot <= last);
  }

  note(routing: Routing): void {
    this.journal.set<Cluster, 'latest'>(this, 'latest', routing);
  }

  /** Whether the keys share a slot. Sharing a node is not enough, since a slot may move to another. */
  admits(argv: Bytes[], keys: Bytes[]): boolean {
    if (keys.length === 0) return true;
    const slot = slotOf(keys[0]);
    const isRefused = keys.some((key) => slotOf(key) !== slot);
    this.note({ argv, keys, isRefused });
    return !isRefused;
  }

  /** Checks a client's request. EXEC answers for the keys of all that was queued. */
  route(client: Client, command: Command, argv: Bytes[]): boolean {
    const parts = command.name === 'EXEC' ? (client.transaction?.queue ?? []) : [{ command, argv }];
    const keys = parts.flatMap((part) => routedKeys(part.command, part.argv));
    client.server.turn!.anchor = keys.at(0);
    return this.admits(argv, keys);
  }
}
