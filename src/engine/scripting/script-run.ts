import type { Bytes } from '../bytes.ts';
import { type Command, fitsArity, wireName } from '../commands/command.ts';
import { findCommand, whyUnknown } from '../commands/table.ts';
import type { Reply } from '../protocol/reply.ts';
import type { Random } from '../runtime/random.ts';
import { Client } from '../server/client.ts';
import { routedKeys } from '../server/cluster.ts';
import { callWithoutBlocking, reject } from '../server/dispatch.ts';
import { isFull, needsMemory, OUT_OF_MEMORY } from '../server/memory-limit.ts';

const WRONG_ARITY = 'ERR Wrong number of args calling Redis command from script';
/** They change no key, but a replica would have to hear of them. */
const PUBLISHES = /^S?PUBLISH$/;

/** One run of a script, seen from the server. Like Redis, it sends commands through a client of its own. */
export class ScriptRun {
  readonly client: Client;
  protected readonly chance: Random;
  /** The state of C's `rand48`, once the script has chosen a seed. */
  private seeded: bigint | undefined;
  /** In a cluster, a key in the slot that a script with a `#!` line must keep to. */
  private anchor: Bytes | undefined;
  /** A script that has begun to write can't be stopped halfway, so from then on it may too. */
  private mayOverfill: boolean;

  constructor(
    caller: Client,
    private readonly isReadOnly: boolean,
    private readonly flags?: string[],
  ) {
    this.client = new Client(caller.server, () => {});
    this.client.db = caller.db;
    this.chance = caller.runtime.random.lua;
    this.mayOverfill = flags !== undefined;
    this.anchor = caller.server.turn?.anchor;
  }

  /** In seconds. The clock stands still while a script runs. */
  get uptime(): number {
    const { runtime, server } = this.client;
    return (runtime.now - server.startedAt) / 1000;
  }

  send(argv: Bytes[]): Reply {
    const command = findCommand(argv);
    if (!command)
      return reject(this.client, undefined, explainUnknown(argv, !!this.client.server.cluster));
    const objection = this.objectionTo(command, argv);
    if (objection) return reject(this.client, command, objection);
    this.mayOverfill ||= command.flags.includes('write');
    // Every command that gives several replies is closed to scripts.
    return callWithoutBlocking(this.client, command, argv) as Reply;
  }

  seed(seed: number): void {
    this.seeded = (BigInt(seed >>> 0) << 16n) | 0x330en;
  }

  /** After `math.randomseed`, the very numbers that Redis gives. Before it, the scenario's own. */
  random(): number {
    if (this.seeded === undefined) return this.chance.fraction();
    this.seeded = BigInt.asUintN(48, this.seeded * 0x5deece66dn + 0xbn);
    const largest = 2 ** 31 - 1;
    return (Number(this.seeded >> 17n) % largest) / largest;
  }

  private objectionTo(command: Command, argv: Bytes[]): string | undefined {
    const { name, flags } = command;
    if (!fitsArity(command, argv)) return WRONG_ARITY;
    if (flags.includes('noscript')) return 'ERR This Redis command is not allowed from script';
    if (this.isReadOnly && (flags.includes('write') || PUBLISHES.test(name)))
      return 'ERR Write commands are not allowed from read-only scripts.';
    if (!this.mayOverfill && isFull(this.client) && needsMemory(this.client, command))
      return OUT_OF_MEMORY;
    return this.slotObjectionTo(command, argv);
  }

  /** Each command must keep to one slot. So must a whole script, if it has a `#!` line that doesn't opt out. */
  private slotObjectionTo(command: Command, argv: Bytes[]): string | undefined {
    const { cluster, turn } = this.client.server;
    if (!cluster) return undefined;
    const keys = routedKeys(command, argv);
    if (!cluster.admits(argv, keys))
      return `ERR Command '${wireName(command.name)}' in script attempted to access keys that don't hash to the same slot`;

    const isBound = this.flags?.includes('allow-cross-slot-keys') === false;
    const key = isBound ? keys.at(0) : undefined;
    if (key !== undefined) {
      this.anchor ??= key;
      if (!cluster.admits(argv, [...new Set([this.anchor, ...keys])]))
        return 'ERR Script attempted to access keys that do not hash to the same slot';
    }
    // Inside a transaction, the next script starts from here.
    turn!.anchor = key;
    return undefined;
  }
}

function explainUnknown(argv: Bytes[], isCluster: boolean): string {
  const reason = whyUnknown(argv, isCluster);
  if (reason.startsWith('ERR unknown')) return 'ERR Unknown Redis command called from script';
  return reason.startsWith('ERR wrong number') ? WRONG_ARITY : reason;
}
