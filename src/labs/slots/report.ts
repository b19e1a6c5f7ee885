/** Where the keys of a cluster live, read from the keyspace and from the last request that was routed. */
import type { Bytes } from '../../engine/bytes.ts';
import type { Cluster, SlotRange } from '../../engine/server/cluster.ts';
import type { Database } from '../../engine/server/database.ts';
import {
  crc16,
  hashedPart,
  SLOT_COUNT,
  slotOf,
  tagSpan,
} from '../../engine/structures/hash-slot.ts';
import type { Timeline } from '../../scenario/timeline.ts';
import { summariseLine } from '../../scenario/words.ts';

export interface Placement {
  /** The name, in three parts. Without a tag, all of it is `hashed`. */
  before: Bytes;
  hashed: Bytes;
  after: Bytes;
  crc: number;
  slot: number;
  node: number;
}

export interface NodeLoad extends SlotRange {
  keys: number;
  /** What it would hold if braces meant nothing. */
  keysWithoutTags: number;
}

export interface SlotsReport {
  placements: Placement[];
  /** The last request that named keys, and how many different ones. */
  request?: { line: string; keys: number; slots: number; isRefused: boolean };
  keys: number;
  /** The keys in each of equal runs of slots. */
  bins: number[];
  nodes: NodeLoad[];
  /** The tag that the most keys share. */
  crowd?: { tag: Bytes; keys: number; slot: number; node: number };
  /** Whether the name `nodes` gives their number, so that a slider can change it. */
  isAdjustable: boolean;
}

const BINS = 128;
const KEYS_SHOWN = 4;
const BYTES_SHOWN = 200;

function place(cluster: Cluster, key: Bytes): Placement {
  const [start, end] = tagSpan(key) ?? [0, key.length];
  const slot = slotOf(key);
  return {
    before: key.slice(0, start).slice(-BYTES_SHOWN),
    hashed: hashedPart(key).slice(0, BYTES_SHOWN),
    after: key.slice(end, end + BYTES_SHOWN),
    crc: crc16(hashedPart(key)),
    slot,
    node: cluster.nodeOf(slot),
  };
}

/** The first few, with the first stray among them however late it comes. */
function telling(keys: Bytes[]): Bytes[] {
  const stray = keys.findIndex((key) => slotOf(key) !== slotOf(keys[0]));
  const first = keys.slice(0, KEYS_SHOWN);
  return stray < KEYS_SHOWN ? first : first.with(-1, keys[stray]);
}

function takeCensus(db: Database) {
  const bySlot = new Uint32Array(SLOT_COUNT);
  const withoutTags = new Uint32Array(SLOT_COUNT);
  const byTag = new Map<Bytes, number>();
  let crowd = { tag: '', keys: 0 };
  db.keys.each(({ key }) => {
    const tag = hashedPart(key);
    const wholeSlot = crc16(key) % SLOT_COUNT;
    withoutTags[wholeSlot] += 1;
    bySlot[tag === key ? wholeSlot : slotOf(key)] += 1;
    if (tag === key) return;
    const keys = (byTag.get(tag) ?? 0) + 1;
    byTag.set(tag, keys);
    if (keys > crowd.keys) crowd = { tag, keys };
  });
  return { bySlot, withoutTags, crowd };
}

const total = (counts: Uint32Array, { first, last }: SlotRange): number =>
  counts.subarray(first, last + 1).reduce((sum, count) => sum + count, 0);

/** `key` is placed when no request has named one yet. Outside a cluster there is nothing to report. */
export function reportSlots({ runner }: Timeline, { key }: { key?: Bytes }): SlotsReport | null {
  const { cluster, databases } = runner.server;
  if (!cluster) return null;
  const { latest, nodes } = cluster;
  const named = [...new Set(latest?.keys ?? (key === undefined ? [] : [key]))];
  const { bySlot, withoutTags, crowd } = takeCensus(databases[0]);
  const crowdSlot = slotOf(`{${crowd.tag}}`);
  const binSize = SLOT_COUNT / BINS;

  return {
    placements: telling(named).map((name) => place(cluster, name)),
    request: latest && {
      line: summariseLine(latest.argv),
      keys: named.length,
      slots: new Set(named.map(slotOf)).size,
      isRefused: latest.isRefused,
    },
    keys: databases[0].keys.size,
    bins: Array.from({ length: BINS }, (_, bin) =>
      total(bySlot, { first: bin * binSize, last: (bin + 1) * binSize - 1 }),
    ),
    nodes: nodes.map((range) => ({
      ...range,
      keys: total(bySlot, range),
      keysWithoutTags: total(withoutTags, range),
    })),
    crowd:
      crowd.keys > 1
        ? {
            tag: crowd.tag.slice(0, BYTES_SHOWN),
            keys: crowd.keys,
            slot: crowdSlot,
            node: cluster.nodeOf(crowdSlot),
          }
        : undefined,
    isAdjustable: runner.names.get('nodes') === String(nodes.length),
  };
}
