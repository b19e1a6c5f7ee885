/** Finding streams, groups and consumers, and the replies that several commands share. */
import { type Bytes, untilNul } from '../../bytes.ts';
import { fail } from '../../errors.ts';
import { narrow } from '../../numbers/integer.ts';
import type { Reply } from '../../protocol/reply.ts';
import { AS_READER, type Database } from '../../server/database.ts';
import { formatId } from '../../structures/stream-id.ts';
import type { StreamEntry } from '../../structures/stream-log.ts';
import type { Consumer, ConsumerGroup } from '../../values/stream-group.ts';
import type { StreamValue } from '../../values/stream.ts';

export const existingStream = (db: Database, key: Bytes): StreamValue =>
  db.get(key, 'stream') ?? fail('ERR no such key');

/** For the commands that have one error for a missing key and a missing group. */
export const noGroup = (key: Bytes, name: Bytes, where = ''): never =>
  fail(`NOGROUP No such key '${untilNul(key)}' or consumer group '${untilNul(name)}'${where}`);

export function streamAndGroup(
  db: Database,
  key: Bytes,
  name: Bytes,
  { where = '', asReader = AS_READER } = {},
): { stream: StreamValue; group: ConsumerGroup } {
  const stream = db.get(key, 'stream', asReader);
  const group = stream?.groups?.get(name);
  return stream && group ? { stream, group } : noGroup(key, name, where);
}

export const groupOf = (stream: StreamValue, key: Bytes, name: Bytes): ConsumerGroup =>
  stream.groups?.get(name) ??
  fail(`NOGROUP No such consumer group '${untilNul(name)}' for key name '${untilNul(key)}'`);

export function groupChanged(db: Database, key: Bytes, event: string): void {
  db.server.keyRevised(db, key, 1);
  db.notify(key, 'stream', event);
}

export function createConsumer(
  db: Database,
  key: Bytes,
  group: ConsumerGroup,
  name: Bytes,
): Consumer {
  groupChanged(db, key, 'xgroup-createconsumer');
  return group.addConsumer(name, db.runtime.now);
}

/** A consumer exists from the first time that it asks for anything. */
export function greetConsumer(
  db: Database,
  key: Bytes,
  group: ConsumerGroup,
  name: Bytes,
): Consumer {
  const consumer = group.consumers.get(name) ?? createConsumer(db, key, group, name);
  db.runtime.journal.set(consumer, 'seenAt', db.runtime.now);
  return consumer;
}

export const entryReply = ({ id, pairs }: StreamEntry): Reply[] => [formatId(id), pairs];

/** One of a stream's 64-bit counters, or nil where it is not known. */
export const counterReply = (count: bigint | undefined): Reply =>
  count === undefined ? null : narrow(BigInt.asIntN(64, count))!;
