/** Reading what is new in several streams, alone or as a consumer of a group, and waiting for it. */
import type { Bytes } from '../../bytes.ts';
import { fail } from '../../errors.ts';
import { map, NULL_ARRAY, type Reply } from '../../protocol/reply.ts';
import { Wait } from '../../server/blocking.ts';
import type { Client } from '../../server/client.ts';
import { AS_READER } from '../../server/database.ts';
import { formatId, keyOf, LARGEST_ID, type StreamId } from '../../structures/stream-id.ts';
import { type Consumer, type ConsumerGroup, oneMore } from '../../values/stream-group.ts';
import type { StreamValue } from '../../values/stream.ts';
import { keywordOf } from '../arguments.ts';
import { family, type Outcome } from '../command.ts';
import { entryReply, greetConsumer, streamAndGroup } from './access.ts';
import { exactId } from './ids.ts';
import { keysAfterStreams, parseRead, type Read } from './read-options.ts';

const STREAMS_SYNTAX = 'STREAMS key [key ...] id [id ...]';

/** A consumer, at one of the streams that it reads. */
interface Seat {
  stream: StreamValue;
  group: ConsumerGroup;
  consumer: Consumer;
}

/** The entries of each key that had any, or else the wait for some. */
function answer({ protocol }: Client, read: Read, found: [Bytes, Reply[]][]): Outcome {
  if (found.length > 0) return protocol === 3 ? map(found.flat()) : found;
  if (read.deadline === undefined) return NULL_ARRAY;
  return new Wait(read.keys, 'stream', read.deadline, NULL_ARRAY);
}

/** A woken reader's steps fall inside the command that woke it, so they are announced as its own. */
function announceWaking({ server, runtime }: Client, stream: StreamValue, { names }: Read): void {
  if (server.turn?.isRerun)
    runtime.tracer?.remark(stream.log, { kind: 'stream.wake', id: stream.lastId, reader: names });
}

/** The ID after which XREAD reads. */
function startOf(stream: StreamValue | undefined, word: Bytes): StreamId {
  if (keywordOf(word) === '$') return stream?.lastId ?? 0n;
  if (keywordOf(word) === '+') return (stream?.log.lastLiveId() ?? 1n) - 1n;
  if (keywordOf(word) !== '>') return exactId(word);
  fail(
    'ERR The > ID can be specified only when calling XREADGROUP using the GROUP <group> <consumer> option.',
  );
}

function readAlone(client: Client, args: Bytes[]): Outcome {
  const { db, runtime } = client;
  const read = parseRead('xread', args, runtime.now);
  const { keys, ids, count } = read;
  const starts = keys.map((key, index) => startOf(db.get(key, 'stream'), ids[index]));

  const found: [Bytes, Reply[]][] = [];
  keys.forEach((key, index) => {
    const stream = db.get(key, 'stream');
    if (stream) announceWaking(client, stream, read);
    const entries = stream?.log.range(starts[index] + 1n, LARGEST_ID, count);
    if (entries?.length) found.push([key, entries.map(entryReply)]);
  });
  const outcome = answer(client, read, found);
  if (outcome instanceof Wait) {
    // On waking, `$` must mean the last ID as it is now.
    const fixed = ids.map((word, index) =>
      keywordOf(word) === '$' ? formatId(starts[index]) : word,
    );
    outcome.argv = ['XREAD', ...args.slice(0, -ids.length), ...fixed];
  }
  return outcome;
}

/** The ID after which a consumer rereads its own pending entries, or undefined for new entries. */
function historyStart(word: Bytes): StreamId | undefined {
  if (keywordOf(word) === '$' || keywordOf(word) === '+') {
    fail(
      `ERR The ${word} ID is meaningless in the context of XREADGROUP: you want to read the history of this consumer by specifying a proper ID, or use the > ID to get new messages. The ${word} ID would just return an empty result set.`,
    );
  }
  // Inside Redis, `>` is the greatest ID.
  const id = keywordOf(word) === '>' ? LARGEST_ID : exactId(word);
  return id === LARGEST_ID ? undefined : id;
}

function readHistory({ stream, group, consumer }: Seat, after: StreamId, count: number): Reply[] {
  const replies: Reply[] = [];
  // Delivering to the same consumer again leaves its tree as it is.
  for (const { id, deliveries } of consumer.pending.ascending(keyOf(after + 1n))) {
    const entry = stream.log.get(id);
    if (entry) group.deliver(id, consumer, oneMore(deliveries));
    if (replies.push(entry ? entryReply(entry) : [formatId(id), NULL_ARRAY]) >= count) break;
  }
  return replies;
}

/** When the group will first have an entry that has been idle for this long. */
function claimableAt(stream: StreamValue, group: ConsumerGroup, leastIdle: number): number {
  for (const { id, deliveredAt } of group.byAge())
    if (stream.log.has(id)) return deliveredAt + leastIdle;
  return Infinity;
}

/**
 * Redis looks again when the oldest entry is due, or after a whole idle time if there is none.
 * Looks that could find nothing are skipped here, which keeps a long wait instant.
 */
function retryTime(sources: Omit<Seat, 'consumer'>[], leastIdle: number, now: number) {
  const due = () =>
    Math.min(...sources.map(({ stream, group }) => claimableAt(stream, group, leastIdle)));
  const firstLook = Math.min(due(), now + leastIdle);
  return () => Math.max(firstLook, due());
}

function claimIdle({ stream, group, consumer }: Seat, leastIdle: number, count: number): Reply[] {
  const { now } = stream.runtime;
  const idle = [];
  for (const pending of group.byAge()) {
    if (idle.length >= count || now - pending.deliveredAt < leastIdle) break;
    const entry = stream.log.get(pending.id);
    if (entry) idle.push({ ...pending, entry });
  }
  return idle.map(({ entry, deliveredAt, deliveries }) => {
    group.deliver(entry.id, consumer, oneMore(deliveries));
    return [...entryReply(entry), now - deliveredAt, deliveries];
  });
}

function readNew(seat: Seat, { count, leastIdle, noAck }: Read): Reply[] {
  const { stream, group, consumer } = seat;
  const { journal, now } = stream.runtime;
  const replies = leastIdle === undefined ? [] : claimIdle(seat, leastIdle, count);
  const room = count - replies.length;
  const entries = room > 0 ? stream.log.range(group.lastId + 1n, LARGEST_ID, room) : [];
  if (replies.length > 0 || (entries.length > 0 && !noAck)) journal.set(consumer, 'activeAt', now);
  for (const entry of entries) {
    group.advance(entry.id);
    if (!noAck) group.deliver(entry.id, consumer, 1);
    replies.push(leastIdle === undefined ? entryReply(entry) : [...entryReply(entry), 0, 0]);
  }
  return replies;
}

function readInGroup(client: Client, args: Bytes[]): Outcome {
  const { db, runtime, server } = client;
  const read = parseRead('xreadgroup', args, runtime.now);
  const { keys, ids, count, leastIdle } = read;
  const names = read.names ?? fail('ERR Missing GROUP option for XREADGROUP');
  const sources = keys.map((key, index) => ({
    ...streamAndGroup(db, key, names.group, { where: ' in XREADGROUP with GROUP option' }),
    key,
    after: historyStart(ids[index]),
  }));

  const found: [Bytes, Reply[]][] = [];
  for (const { key, stream, group, after } of sources) {
    announceWaking(client, stream, read);
    // Redis looks each key up a second time, which counts as a second hit.
    db.find(key, AS_READER);
    const seat = { stream, group, consumer: greetConsumer(db, key, group, names.consumer) };
    // From the first history that it reads, Redis forgets CLAIM for all later keys.
    if (after !== undefined) read.leastIdle = undefined;
    const replies = after === undefined ? readNew(seat, read) : readHistory(seat, after, count);
    const hasNews = after === undefined && replies.length > 0;
    if (hasNews || after !== undefined) found.push([key, replies]);
    server.keyRevised(db, key, hasNews ? 1 : 0);
  }
  const outcome = answer(client, read, found);
  if (outcome instanceof Wait) {
    outcome.needsKeys = true;
    if (leastIdle !== undefined) outcome.retryAt = retryTime(sources, leastIdle, runtime.now);
  }
  return outcome;
}

export const readCommands = family('stream', {
  XREAD: {
    syntax: `[COUNT count] [BLOCK milliseconds] ${STREAMS_SYNTAX}`,
    summary: 'Reads the entries after an ID, and can wait for them. $ means only what comes next.',
    complexity: 'O(N) to return N entries',
    arity: -4,
    flags: ['readonly', 'blocking'],
    keys: keysAfterStreams(1),
    run: readAlone,
  },
  XREADGROUP: {
    syntax: `GROUP group consumer [COUNT count] [BLOCK milliseconds] [CLAIM min-idle-time] [NOACK] ${STREAMS_SYNTAX}`,
    summary:
      'With >, hands a consumer entries that its group has not read. With an ID, rereads its pending ones.',
    complexity: 'O(N) to return N entries',
    arity: -7,
    flags: ['write', 'blocking'],
    keys: keysAfterStreams(4),
    run: readInGroup,
  },
});
