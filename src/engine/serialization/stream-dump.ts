/**
 * A stream's payload: its nodes as their own bytes, its counters, each group, and the producers.
 * A group's pending entries are written once, and its consumers then name theirs by ID.
 */
import { toArray } from '../bytes.ts';
import type { Int64 } from '../numbers/integer.ts';
import { keyOf, sequenceOf, type StreamId, timeOf } from '../structures/stream-id.ts';
import type { ConsumerGroup, Pending } from '../values/stream-group.ts';
import { type Producers, receiptsOf } from '../values/stream-producers.ts';
import type { StreamValue } from '../values/stream.ts';
import { LENGTH_64, STREAM_TYPES } from './format.ts';
import type { Writer } from './writer.ts';

/** A length that may need all of 64 bits. */
function writeWide(writer: Writer, value: Int64): void {
  const bits = BigInt.asUintN(64, BigInt(value));
  if (bits < 2n ** 32n) return writer.length(Number(bits));
  writer.byte(LENGTH_64);
  for (let shift = 56n; shift >= 0n; shift -= 8n) writer.byte(Number((bits >> shift) & 0xffn));
}

function writeId(writer: Writer, id: StreamId): void {
  writeWide(writer, timeOf(id));
  writeWide(writer, sequenceOf(id));
}

function writeKey(writer: Writer, id: StreamId): void {
  for (const byte of toArray(keyOf(id))) writer.byte(byte);
}

function writeKeys(writer: Writer, entries: Pending[]): void {
  writer.length(entries.length);
  for (const { id } of entries) writeKey(writer, id);
}

function writeGroup(writer: Writer, group: ConsumerGroup): void {
  writer.string(group.name);
  writeId(writer, group.lastId);
  writeWide(writer, group.entriesRead ?? -1);
  writer.length(group.pending.size);
  for (const { id, deliveredAt, deliveries } of group.pending.ascending()) {
    writeKey(writer, id);
    writer.word(deliveredAt);
    writeWide(writer, deliveries);
  }
  writer.length(group.consumers.size);
  for (const { name, seenAt, activeAt, pending } of group.consumers.ascending()) {
    writer.string(name);
    writer.word(seenAt);
    writer.word(activeAt);
    writeKeys(writer, [...pending.ascending()]);
  }
  writeKeys(writer, group.released());
}

function writeProducers(writer: Writer, producers: Producers): void {
  writer.length(producers.duration);
  writer.length(producers.capacity);
  writer.length(producers.byName?.size ?? 0);
  for (const producer of producers.all()) {
    const receipts = receiptsOf(producer);
    const firstLive = receipts.findIndex((receipt) => !producers.hasExpired(receipt));
    const live = firstLive === -1 ? [] : receipts.slice(firstLive);
    writer.string(producer.name);
    writer.length(live.length);
    for (const { token, id } of live) {
      writer.string(token);
      writeId(writer, id);
    }
  }
  writer.length(producers.added);
  writer.length(producers.duplicates);
}

export function writeStream(writer: Writer, stream: StreamValue): void {
  const { nodes } = stream.log;
  writer.byte(STREAM_TYPES.at(-1)!);
  writer.length(nodes.size);
  for (const { masterId, listpack } of nodes.ascending()) {
    writer.string(keyOf(masterId));
    writer.blob(listpack.contents);
  }
  writer.length(stream.size);
  for (const id of [stream.lastId, stream.firstId, stream.maxDeletedId]) writeId(writer, id);
  writeWide(writer, stream.entriesAdded);

  const groups = stream.allGroups();
  writer.length(groups.length);
  for (const group of groups) writeGroup(writer, group);
  writeProducers(writer, stream.producers);
}
