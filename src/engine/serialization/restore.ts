/**
 * Reads a payload as RESTORE does. A value that was written element by element takes the smallest
 * encoding that fits, and a compact one keeps its bytes unless it has too many entries.
 *
 * By default Redis trusts the inside of a listpack. We check every invariant, as it does under
 * `sanitize-dump-payload yes`, and order too: a payload may come from a stranger's link.
 */
import { type Bytes, toArray } from '../bytes.ts';
import { fail, notBuilt } from '../errors.ts';
import { readDouble } from '../numbers/double.ts';
import { parseInt64 } from '../numbers/integer.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { Dict } from '../structures/dict.ts';
import type { Intset } from '../structures/intset.ts';
import type { Listpack } from '../structures/listpack.ts';
import { Quicklist } from '../structures/quicklist.ts';
import { buildList } from '../values/building.ts';
import { HashValue, LATEST_DEADLINE, NEVER } from '../values/hash.ts';
import { overLimit } from '../values/limits.ts';
import { ListValue } from '../values/list.ts';
import { SetValue } from '../values/set.ts';
import { SortedIndex } from '../values/sorted-index.ts';
import { SortedListpack } from '../values/sorted-listpack.ts';
import { SortedSetValue } from '../values/sorted-set.ts';
import { StringValue } from '../values/string.ts';
import type { Value } from '../values/value.ts';
import { crc64 } from './crc64.ts';
import {
  FOOTER_SIZE,
  PACKED_NODE,
  PLAIN_NODE,
  STREAM_TYPES,
  TYPE,
  UNBUILT_TYPES,
  VERSION,
} from './format.ts';
import { listpackOf, readIntset, readListpack, readZiplist, readZipmap } from './packed.ts';
import { check, damaged, Reader } from './reader.ts';
import { readStream } from './stream-restore.ts';

/** Where scores are text, these three lengths stand for the numbers that have no digits. */
const SPECIAL_SCORES: Partial<Record<number, number>> = { 253: NaN, 254: Infinity, 255: -Infinity };

function addNode(list: Quicklist, listpack: Listpack): void {
  if (listpack.count > 0) list.appendListpack(listpack);
}

function readNode(runtime: Runtime, reader: Reader, list: Quicklist): void {
  const container = reader.length();
  if (container === PACKED_NODE) {
    addNode(list, readListpack(runtime, reader.blob()));
  } else {
    const element = reader.string();
    check(container === PLAIN_NODE && element !== '');
    list.appendListpack(listpackOf(runtime, [element]), true);
  }
}

/** In this one form a list stays a quicklist, however short it is. */
function listOfZiplist(runtime: Runtime, elements: Bytes[]): ListValue {
  const list = new Quicklist(runtime, runtime.settings['list-max-listpack-size']);
  for (const element of elements) list.push('tail', element);
  return new ListValue(runtime, list);
}

/** The entries of a listpack that holds whole groups, each led by a name that no other has. */
function distinctGroups(listpack: Listpack, stride: number): Bytes[] {
  const entries = listpack.toArray();
  const names = new Set(entries.filter((_, index) => index % stride === 0));
  check(names.size * stride === entries.length);
  return entries;
}

function readSetTable(runtime: Runtime, reader: Reader): SetValue {
  const count = reader.count();
  const set = new SetValue(runtime);
  set.expect(count);
  for (let index = 0; index < count; index++) {
    check(set.add(reader.string()));
    if (!(set.store instanceof Dict)) continue;
    // Redis goes straight to a table of the full size.
    set.store.reserve(count);
    while (set.store.target) set.store.rehashStep();
  }
  return set;
}

function packedSet(runtime: Runtime, store: Intset | Listpack): SetValue {
  const set = new SetValue(runtime, store);
  set.expect(set.size);
  return set;
}

function readTextScore(reader: Reader): number {
  const length = reader.byte();
  return SPECIAL_SCORES[length] ?? readDouble(reader.text(length)) ?? NaN;
}

function readSkipList(runtime: Runtime, reader: Reader, readScore: () => number): SortedSetValue {
  const count = reader.count();
  const sorted = new SortedSetValue(runtime);
  sorted.expect(count);
  // Nothing is inserted until all is read, as a long member may rule out the listpack.
  const scores = new Map<Bytes, number>();
  for (let index = 0; index < count; index++) scores.set(reader.string(), readScore());
  check(scores.size === count);
  for (const [member, score] of [...scores].sort(([a], [b]) => b.length - a.length)) {
    check(!Number.isNaN(score));
    sorted.insert(member, score);
    if (sorted.store instanceof SortedIndex) sorted.store.dict.reserve(count);
  }
  return sorted;
}

function packedSortedSet(runtime: Runtime, listpack: Listpack): SortedSetValue {
  const entries = distinctGroups(listpack, 2);
  let before = -Infinity;
  for (let index = 0; index < entries.length; index += 2) {
    const score = readDouble(entries[index + 1]) ?? damaged();
    check(
      index === 0 || before < score || (before === score && entries[index - 2] < entries[index]),
    );
    before = score;
  }
  const sorted = new SortedSetValue(runtime);
  sorted.store = new SortedListpack(listpack);
  sorted.expect(sorted.size);
  return sorted;
}

function fitHash(runtime: Runtime, hash: HashValue, count: number): HashValue {
  hash.promote(overLimit(runtime, 'hash-max-listpack-entries', 'entries', count));
  return hash;
}

/** With a `base`, each field starts with its deadline less that base, or with 0 for none. */
function readHashTable(runtime: Runtime, reader: Reader, base?: number): HashValue {
  const count = reader.count();
  const hash = fitHash(runtime, new HashValue(runtime, undefined, base !== undefined), count);
  // Redis makes no room ahead in a table that it starts with deadlines.
  const makesRoom = base === undefined || !(hash.store instanceof Dict);
  for (let index = 0; index < count; index++) {
    const deadline = base === undefined ? NEVER : base + (reader.length() || NEVER);
    const field = reader.string();
    check(hash.set(field, reader.string()));
    if (makesRoom && hash.store instanceof Dict) hash.store.reserve(count);
    if (deadline === NEVER) continue;
    check(deadline > 0 && deadline <= LATEST_DEADLINE);
    hash.setDeadline(field, deadline);
  }
  return hash;
}

function packedHash(runtime: Runtime, listpack: Listpack, hasDeadlines = false): HashValue {
  const hash = new HashValue(runtime, listpack, hasDeadlines);
  const entries = distinctGroups(listpack, hash.stride);
  let before = 0;
  for (let index = 2; hasDeadlines && index < entries.length; index += 3) {
    const deadline = Number(parseInt64(entries[index]) ?? damaged()) || NEVER;
    check(deadline === NEVER || (deadline >= before && deadline <= LATEST_DEADLINE));
    before = deadline;
  }
  return fitHash(runtime, hash, hash.size);
}

function readValue(runtime: Runtime, reader: Reader, key: Bytes): Value {
  const listpack = () => readListpack(runtime, reader.blob());
  const ziplist = () => readZiplist(runtime, reader.blob());
  const type = reader.byte();
  switch (type) {
    case TYPE.string:
      return StringValue.encode(key, reader.string());

    case TYPE.quicklist:
      return buildList(runtime, reader.count(), (list) => readNode(runtime, reader, list));
    case TYPE.quicklistOfZiplists:
      return buildList(runtime, reader.count(), (list) => addNode(list, ziplist()));
    case TYPE.linkedList:
      return buildList(runtime, reader.count(), (list) => list.push('tail', reader.string()));
    case TYPE.listZiplist:
      return listOfZiplist(runtime, ziplist().toArray());

    case TYPE.setTable:
      return readSetTable(runtime, reader);
    case TYPE.setIntset:
      return packedSet(runtime, readIntset(runtime, reader.blob()));
    case TYPE.setListpack:
      return packedSet(runtime, listpackOf(runtime, distinctGroups(listpack(), 1)));

    case TYPE.sortedSkipList:
      return readSkipList(runtime, reader, () => reader.double());
    case TYPE.sortedTextScores:
      return readSkipList(runtime, reader, () => readTextScore(reader));
    case TYPE.sortedListpack:
      return packedSortedSet(runtime, listpack());
    case TYPE.sortedZiplist:
      return packedSortedSet(runtime, ziplist());

    case TYPE.hashTable:
      return readHashTable(runtime, reader);
    case TYPE.hashTableDeadlines:
      return readHashTable(runtime, reader, reader.unsigned(8) - 1);
    case TYPE.hashTableAbsoluteDeadlines:
      return readHashTable(runtime, reader, 0);
    case TYPE.hashListpack:
      return packedHash(runtime, listpack());
    case TYPE.hashListpackex:
      // The earliest deadline comes first, but the listpack is the authority on that.
      reader.take(8);
      return packedHash(runtime, listpack(), true);
    case TYPE.hashListpackexBare:
      return packedHash(runtime, listpack(), true);
    case TYPE.hashZiplist:
      return packedHash(runtime, ziplist());
    case TYPE.hashZipmap:
      return packedHash(runtime, readZipmap(runtime, reader.blob()));

    default:
      if (STREAM_TYPES.includes(type))
        return readStream(runtime, reader, STREAM_TYPES.indexOf(type));
      return UNBUILT_TYPES.includes(type)
        ? fail(notBuilt('RESTORE of an array or a module value'))
        : damaged();
  }
}

function isSealed(bytes: Uint8Array): boolean {
  if (bytes.length < FOOTER_SIZE) return false;
  const footer = new DataView(bytes.slice(-FOOTER_SIZE).buffer);
  const checksum = footer.getBigUint64(2, true);
  return (
    footer.getUint16(0, true) <= VERSION &&
    // A server that is told to skip checksums writes a zero.
    (checksum === 0n || checksum === crc64(bytes.subarray(0, -8)))
  );
}

/** The value in a payload, to be stored at `key`. Anything wrong with the payload is an error. */
export function restore(runtime: Runtime, key: Bytes, payload: Bytes): Value {
  const bytes = toArray(payload);
  if (!isSealed(bytes)) fail('ERR DUMP payload version or checksum are wrong');
  const value = readValue(runtime, new Reader(bytes.subarray(0, -FOOTER_SIZE)), key);
  check(value.type === 'string' || value.type === 'stream' || value.size > 0);
  if (value.type === 'hash') runtime.journal.set(value, 'dueAt', value.earliestDeadline);
  return value;
}
