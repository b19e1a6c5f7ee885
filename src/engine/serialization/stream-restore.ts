/** Reads a stream's payload, in any version of the format. Each version only added to the one before. */
import { type Int64, narrow } from '../numbers/integer.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Listpack } from '../structures/listpack.ts';
import { idOfKey, KEY_SIZE, makeId, type StreamId } from '../structures/stream-id.ts';
import { untraced } from '../structures/stream-log.ts';
import { isDeleted, SAME_FIELDS, StreamNode } from '../structures/stream-node.ts';
import type { Consumer, ConsumerGroup } from '../values/stream-group.ts';
import { LONGEST_DURATION, MOST_RECEIPTS, type Producers } from '../values/stream-producers.ts';
import { StreamValue } from '../values/stream.ts';
import { LENGTH_64 } from './format.ts';
import { readListpack } from './packed.ts';
import { check, damaged, type Reader } from './reader.ts';

/** The version in which each part first appears, counting from 0. */
const SINCE = { counters: 1, activeTime: 2, producers: 3, released: 4 };

function readWide(reader: Reader): bigint {
  if (reader.peek() !== LENGTH_64) return BigInt(reader.length());
  reader.byte();
  return reader.take(8).reduce((value, byte) => (value << 8n) | BigInt(byte), 0n);
}

const readId = (reader: Reader): StreamId => makeId(readWide(reader), readWide(reader));
const readKey = (reader: Reader): StreamId => idOfKey(reader.take(KEY_SIZE));
const readTime = (reader: Reader): number => Number(reader.integer(8));

function repeat(reader: Reader, read: () => void): void {
  for (let left = reader.length(); left > 0; left--) read();
}

/** Checks that the counts in a node lead from each entry to the next, and end where it does. */
function checkLayout(listpack: Listpack): void {
  let offset = listpack.first;
  const step = (): number => {
    check(offset < listpack.end);
    const at = offset;
    offset = listpack.next(offset);
    return at;
  };
  const integer = (): number => {
    const at = step();
    return listpack.isString(at) ? damaged() : Number(listpack.read(at));
  };
  const pass = (count: number): number => {
    check(count > 0);
    for (let left = count; left > 0; left--) step();
    return count;
  };

  const entries = integer() + integer();
  const fields = pass(integer());
  check(entries > 0 && integer() === 0);
  for (let left = entries; left > 0; left--) {
    const [flags] = [integer(), integer(), integer()];
    check(flags >= 0 && flags <= 3);
    const body = flags & SAME_FIELDS ? pass(fields) : 1 + pass(2 * integer());
    check(integer() === 3 + body);
  }
  check(offset === listpack.end);
}

function readNodes(reader: Reader, { runtime, log }: StreamValue): void {
  let previous = -1n;
  repeat(reader, () => {
    const key = reader.blob();
    check(key.length === KEY_SIZE);
    const listpack = readListpack(untraced(runtime), reader.blob());
    checkLayout(listpack);
    const node = new StreamNode(idOfKey(key), listpack);
    const slots = [...node.slots()];
    check(node.masterId > previous && node.masterId <= slots[0].id);
    check(slots.filter(isDeleted).length === node.deletedCount);
    for (const { id } of slots) {
      check(id > previous);
      previous = id;
    }
    log.adopt(node);
  });
}

function readPending(reader: Reader, group: ConsumerGroup, version: number): void {
  const unowned = new Map<StreamId, { at: number; deliveries: Int64 }>();
  repeat(reader, () => {
    const id = readKey(reader);
    check(!unowned.has(id));
    unowned.set(id, { at: readTime(reader), deliveries: narrow(readWide(reader)) ?? damaged() });
  });
  const take = () => {
    const id = readKey(reader);
    const entry = unowned.get(id) ?? damaged();
    unowned.delete(id);
    return { id, ...entry };
  };

  const owned: (ReturnType<typeof take> & { consumer: Consumer })[] = [];
  repeat(reader, () => {
    const name = reader.string();
    check(!group.consumers.get(name));
    const seenAt = readTime(reader);
    const activeAt = version >= SINCE.activeTime ? readTime(reader) : seenAt;
    const consumer = group.addConsumer(name, seenAt, activeAt);
    repeat(reader, () => owned.push({ ...take(), consumer }));
  });
  owned.sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
  for (const { id, consumer, deliveries, at } of owned) group.deliver(id, consumer, deliveries, at);

  if (version >= SINCE.released) {
    repeat(reader, () => {
      const { id, deliveries } = take();
      group.release(id, deliveries);
    });
  }
  check(unowned.size === 0);
}

function readGroup(reader: Reader, stream: StreamValue, version: number): void {
  const name = reader.string();
  check(!stream.groups?.get(name));
  const id = readId(reader);
  const count =
    version >= SINCE.counters ? BigInt.asIntN(64, readWide(reader)) : stream.countUpTo(id);
  readPending(reader, stream.addGroup(name, id, count === -1n ? undefined : count), version);
}

function readProducers(reader: Reader, producers: Producers): void {
  producers.duration = reader.length();
  producers.capacity = reader.length();
  check(producers.duration > 0 && producers.duration <= LONGEST_DURATION);
  check(producers.capacity > 0 && producers.capacity <= MOST_RECEIPTS);
  repeat(reader, () => {
    const name = reader.string();
    repeat(reader, () => {
      const receipt = { token: reader.string(), id: readId(reader) };
      if (producers.hasExpired(receipt)) return;
      const producer = producers.named(name);
      check(!producer.receipts.get(receipt.token));
      producers.remember(producer, receipt.token, receipt.id);
    });
  });
  producers.set('added', reader.length());
  producers.set('duplicates', reader.length());
}

export function readStream(runtime: Runtime, reader: Reader, version: number): StreamValue {
  const stream = new StreamValue(runtime);
  readNodes(reader, stream);
  check(reader.length() === stream.size);
  stream.lastId = readId(reader);
  check(stream.lastId >= (stream.log.lastLiveId() ?? 0n));
  if (version >= SINCE.counters) {
    stream.firstId = readId(reader);
    stream.maxDeletedId = readId(reader);
    stream.entriesAdded = readWide(reader);
  } else {
    stream.findFirstId();
    stream.entriesAdded = BigInt(stream.size);
  }
  repeat(reader, () => readGroup(reader, stream, version));
  if (version >= SINCE.producers) readProducers(reader, stream.producers);
  return stream;
}
