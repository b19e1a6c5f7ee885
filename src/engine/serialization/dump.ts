/** Writes a value as DUMP does. It only reads: nothing is rehashed or expired. */
import type { Bytes } from '../bytes.ts';
import { Dict } from '../structures/dict.ts';
import { Listpack } from '../structures/listpack.ts';
import { type HashValue, NEVER } from '../values/hash.ts';
import type { ListValue } from '../values/list.ts';
import type { SetValue } from '../values/set.ts';
import { SortedListpack } from '../values/sorted-listpack.ts';
import type { SortedSetValue } from '../values/sorted-set.ts';
import type { Value } from '../values/value.ts';
import { PACKED_NODE, PLAIN_NODE, TYPE } from './format.ts';
import { writeStream } from './stream-dump.ts';
import { Writer } from './writer.ts';

/** A bare listpack is written as a quicklist of one node. */
function writeList(writer: Writer, { store }: ListValue): void {
  writer.byte(TYPE.quicklist);
  if (store instanceof Listpack) {
    writer.length(1);
    writer.length(PACKED_NODE);
    writer.blob(store.contents);
    return;
  }
  writer.length(store.nodeCount);
  for (let node = store.head; node; node = node.next) {
    const { listpack, plain } = node;
    writer.length(plain ? PLAIN_NODE : PACKED_NODE);
    if (plain) writer.string(listpack.get(listpack.first));
    else writer.blob(listpack.contents);
  }
}

function writeSet(writer: Writer, { store }: SetValue): void {
  if (store instanceof Dict) {
    writer.byte(TYPE.setTable);
    writer.length(store.size);
    store.each(({ key }) => writer.string(key));
  } else {
    writer.byte(store instanceof Listpack ? TYPE.setListpack : TYPE.setIntset);
    writer.blob(store.contents);
  }
}

function writeSortedSet(writer: Writer, sorted: SortedSetValue): void {
  if (sorted.store instanceof SortedListpack) {
    writer.byte(TYPE.sortedListpack);
    writer.blob(sorted.store.listpack.contents);
    return;
  }
  writer.byte(TYPE.sortedSkipList);
  writer.length(sorted.size);
  // Highest first, so that a reader always inserts at the head of its skip list.
  sorted.each((member, score) => {
    writer.string(member);
    writer.double(score);
  }, true);
}

function writeHash(writer: Writer, hash: HashValue): void {
  if (hash.store instanceof Listpack) {
    writer.byte(hash.allowsDeadlines ? TYPE.hashListpackex : TYPE.hashListpack);
    if (hash.allowsDeadlines) writer.word(hash.dueAt === NEVER ? 0 : hash.dueAt);
    writer.blob(hash.store.contents);
    return;
  }
  const earliest = hash.earliestDeadline;
  writer.byte(earliest === NEVER ? TYPE.hashTable : TYPE.hashTableDeadlines);
  if (earliest !== NEVER) writer.word(earliest);
  writer.length(hash.size);
  hash.each((field, value, deadline) => {
    // Deadlines count from the earliest, which is 1, because 0 means none.
    if (earliest !== NEVER) writer.length(deadline === NEVER ? 0 : deadline - earliest + 1);
    writer.string(field);
    writer.string(value);
  });
}

export function dump(value: Value): Bytes {
  const writer = new Writer();
  switch (value.type) {
    case 'string':
      writer.byte(TYPE.string);
      writer.string(value.get());
      break;
    case 'list':
      writeList(writer, value);
      break;
    case 'set':
      writeSet(writer, value);
      break;
    case 'zset':
      writeSortedSet(writer, value);
      break;
    case 'stream':
      writeStream(writer, value);
      break;
    case 'hash':
      writeHash(writer, value);
  }
  return writer.finish();
}
