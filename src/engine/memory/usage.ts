/**
 * The bytes that Redis 8.8 would report for a key. Strings, intsets and listpacks are exact. Tables
 * are counted with our own buckets, and a skip list with towers of the expected height.
 */
import type { Bytes } from '../bytes.ts';
import type { Database } from '../server/database.ts';
import { headerOf } from '../server/key-header.ts';
import { Dict, type DictEntry } from '../structures/dict.ts';
import { Listpack } from '../structures/listpack.ts';
import { Quicklist } from '../structures/quicklist.ts';
import { GROWTH_CHANCE } from '../structures/skiplist.ts';
import type { SortedIndex } from '../values/sorted-index.ts';
import { SortedListpack } from '../values/sorted-listpack.ts';
import type { StringValue } from '../values/string.ts';
import type { Value } from '../values/value.ts';
import { allocation, bufferBytes, embeddedString, POINTER, stringBytes } from './allocator.ts';
import { fieldBytes } from './field-allocation.ts';

/** Beyond this many entries or nodes, the first ones stand for the rest. */
export const SAMPLE_SIZE = 10_000;

const OBJECT_HEADER = 17;
/** A key this long is given its deadline slot from the start. */
const LONG_KEY = 128;
const LISTPACKEX_HEADER = 24;
const QUICKLIST = { header: 48, node: 40 };
const WIDEST_INTEGER = 8;
const DICT = { header: 56, entry: 24 };
const SKIP_LIST = { header: 696, node: 16, level: 16 };
/** Towers taller than this are too rare to move the average. */
const TALLEST_COUNTED = 8;

/** A dict's header and its tables, without the entries. */
export const bucketBytes = (dict: Dict<unknown>): number =>
  DICT.header + POINTER * dict.bucketCount;

export function dictBytes<Item>(
  dict: Dict<Item>,
  sampleSize: number,
  weigh: (entry: DictEntry<Item>) => number,
  entryBytes = DICT.entry,
): number {
  let sampled = 0;
  let bytes = 0;
  dict.each((entry) => {
    bytes += entryBytes + weigh(entry);
    return ++sampled < sampleSize;
  });
  return bucketBytes(dict) + (bytes * dict.size) / Math.max(sampled, 1);
}

/** A plain node holds its element as text, even if it is an integer. A long one is not read. */
function plainBytes(listpack: Listpack): number {
  const { first } = listpack;
  const stored = listpack.bodySize(first) - listpack.tagSize(first);
  return stored > WIDEST_INTEGER ? stored : listpack.get(first).length;
}

function quicklistBytes(quicklist: Quicklist, sampleSize: number): number {
  let sampled = 0;
  let bytes = 0;
  for (let node = quicklist.head; node && sampled < sampleSize; node = node.next) {
    const { listpack, plain } = node;
    bytes += QUICKLIST.node + (plain ? plainBytes(listpack) : listpack.size);
    sampled += 1;
  }
  return QUICKLIST.header + (bytes * quicklist.nodeCount) / Math.max(sampled, 1);
}

export const quicklistContentBytes = (quicklist: Quicklist): number =>
  Math.round(quicklistBytes(quicklist, Infinity)) -
  QUICKLIST.header -
  QUICKLIST.node * quicklist.nodeCount;

function expectedNodeBytes(member: Bytes): number {
  const bare = SKIP_LIST.node + embeddedString(member.length);
  let bytes = 0;
  let chance = 1 - GROWTH_CHANCE;
  for (let height = 1; height <= TALLEST_COUNTED; height++) {
    bytes += chance * allocation(bare + SKIP_LIST.level * height);
    chance *= GROWTH_CHANCE;
  }
  return bytes;
}

export function collectionBytes(
  value: Exclude<Value, StringValue>,
  sampleSize = SAMPLE_SIZE,
): number {
  switch (value.type) {
    case 'hash':
      return value.store instanceof Dict
        ? dictBytes(value.store, sampleSize, fieldBytes)
        : value.store.size + (value.allowsDeadlines ? LISTPACKEX_HEADER : 0);
    case 'list':
      return value.store instanceof Listpack
        ? value.store.size
        : quicklistBytes(value.store, sampleSize);
    case 'set':
      return value.store instanceof Dict
        ? dictBytes(value.store, sampleSize, ({ key }) => stringBytes(key.length))
        : value.store.size;
    case 'stream':
      return value.memory();
    case 'zset': {
      if (value.store instanceof SortedListpack) return value.store.listpack.size;
      const { dict } = value.store as SortedIndex;
      return SKIP_LIST.header + dictBytes(dict, sampleSize, ({ key }) => expectedNodeBytes(key));
    }
  }
}

export function keyBytes(entry: DictEntry<Value>, sampleSize: number): number {
  const { key, value } = entry;
  const { hasDeadlineSlot } = headerOf(entry);
  const slot = hasDeadlineSlot || key.length >= LONG_KEY ? POINTER : 0;
  const header = OBJECT_HEADER + slot + embeddedString(key.length);

  if (value.type !== 'string')
    return allocation(header) + Math.round(collectionBytes(value, sampleSize));
  if (value.encoding === 'embstr') return allocation(header + value.size + 4);
  if (value.encoding === 'int') return allocation(header);
  return allocation(header) + (value.room ? bufferBytes(value.room) : stringBytes(value.size));
}

/** A table's size depends on how far a rehash has come, and that on Redis's secret hash seed. */
function isExact(value: Value, sampleSize: number): boolean {
  if (value.type === 'list' && value.store instanceof Quicklist)
    return value.store.nodeCount <= sampleSize;
  return value.encoding !== 'hashtable' && value.encoding !== 'skiplist';
}

export interface MemoryUsage {
  bytes: number;
  /** Whether real Redis gives this very figure. If not, it is a model. */
  isExact: boolean;
}

/** Undefined for a missing key. It only looks: nothing is rehashed, expired or drawn by chance. */
export function memoryUsage(
  db: Database,
  key: Bytes,
  sampleSize = SAMPLE_SIZE,
): MemoryUsage | undefined {
  const entry = db.keys.peek(key);
  return entry && { bytes: keyBytes(entry, sampleSize), isExact: isExact(entry.value, sampleSize) };
}
