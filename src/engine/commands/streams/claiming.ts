/** Taking over the pending entries of a consumer that seems to have died. */
import { type Bytes, untilNul } from '../../bytes.ts';
import { fail, SYNTAX, WRONG_TYPE } from '../../errors.ts';
import { INT64_MAX, type Int64 } from '../../numbers/integer.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { AS_READER } from '../../server/database.ts';
import { formatId, keyOf, type StreamId } from '../../structures/stream-id.ts';
import { type Consumer, type ConsumerGroup, oneMore } from '../../values/stream-group.ts';
import type { StreamValue } from '../../values/stream.ts';
import { int64, integer, keywordOf, Options } from '../arguments.ts';
import { family, FIRST_KEY } from '../command.ts';
import { entryReply, greetConsumer, noGroup, streamAndGroup } from './access.ts';
import { bound, exactId, readId } from './ids.ts';

const DEFAULT_COUNT = 100;
const MOST_COUNT = INT64_MAX / 16n;
/** XAUTOCLAIM looks at no more than this many entries for each that it is asked for. */
const ATTEMPTS_EACH = 10;

interface Terms {
  leastIdle: number;
  justId?: boolean;
  /** Whether to claim an entry that is not pending. */
  force?: boolean;
  deliveredAt?: number;
  deliveries?: Int64;
}

interface Claim extends Terms {
  stream: StreamValue;
  group: ConsumerGroup;
  consumer: Consumer;
}

/** A pending entry that has left the stream is dropped, and not claimed. */
function claimOne(claim: Claim, id: StreamId): { reply: Reply } | 'dropped' | 'left' {
  const { stream, group, consumer, leastIdle, justId } = claim;
  const { journal, now } = stream.runtime;
  const pending = group.find(id);
  if (!pending && !claim.force) return 'left';
  if (!stream.log.has(id)) {
    if (pending) group.settle(pending, 'deleted');
    return pending ? 'dropped' : 'left';
  }
  if (pending?.consumer && leastIdle > 0 && now - pending.deliveredAt < leastIdle) {
    const idle = now - pending.deliveredAt;
    stream.log.report({ kind: 'stream.busy', group: group.name, id, idle, least: leastIdle });
    return 'left';
  }

  const earlier = pending?.deliveries ?? 1;
  const deliveries = claim.deliveries ?? (justId ? earlier : oneMore(earlier));
  group.deliver(id, consumer, deliveries, claim.deliveredAt);
  journal.set(consumer, 'activeAt', now);
  return { reply: justId ? formatId(id) : entryReply(stream.log.get(id)!) };
}

/** Whether it is pending for no consumer, and has left the stream. */
function isAbandoned({ stream, group }: Claim, id: StreamId): boolean {
  const pending = group.find(id);
  return pending !== undefined && !pending.consumer && !stream.log.has(id);
}

function parseClaimOptions(options: Options, now: number) {
  const terms: Omit<Terms, 'leastIdle'> = {};
  let lastId = 0n;
  while (options.remaining > 0) {
    const word = options.next();
    const keyword = keywordOf(word);
    const hasArgument = options.remaining > 0;
    const argument = () =>
      int64(options.next(), `ERR Invalid ${keyword.toUpperCase()} option argument for XCLAIM`);

    if (keyword === 'force') {
      terms.force = true;
    } else if (keyword === 'justid') {
      terms.justId = true;
    } else if (hasArgument && (keyword === 'idle' || keyword === 'time')) {
      const time = keyword === 'idle' ? now - Number(argument()) : Number(argument());
      terms.deliveredAt = time < 0 || time > now ? now : time;
    } else if (hasArgument && keyword === 'retrycount') {
      const count = argument();
      terms.deliveries = count < 0 ? undefined : count;
    } else if (hasArgument && keyword === 'lastid') {
      lastId = exactId(options.next());
    } else {
      fail(`ERR Unrecognized XCLAIM option '${untilNul(word)}'`);
    }
  }
  return { terms, lastId };
}

function claimNamed({ db, runtime, server }: Client, args: Bytes[]): Reply {
  const [key, groupName, name, idleText, ...words] = args;
  const { stream, group } = streamAndGroup(db, key, groupName);
  const leastIdle = integer(idleText, 'ERR Invalid min-idle-time argument for XCLAIM');
  // The options start at the first word that is no ID.
  const firstOption = words.findIndex((word) => readId(word) === undefined);
  const options = new Options(words);
  const ids = options.take(firstOption === -1 ? words.length : firstOption).map(exactId);
  const { terms, lastId } = parseClaimOptions(options, runtime.now);

  const moves = lastId > group.lastId;
  if (moves) group.moveTo(lastId, group.entriesRead);
  const consumer = greetConsumer(db, key, group, name);
  const claim = { ...terms, leastIdle, stream, group, consumer };
  const unowned = new Set(moves ? ids.filter((id) => isAbandoned(claim, id)) : []);
  const results = ids.map((id) => claimOne(claim, id)).filter((result) => result !== 'left');
  // Replicas hear of the new last ID with a claim, or else by itself. Dropping what no one owns is no claim.
  server.keyRevised(db, key, results.length + Number(moves && results.length === unowned.size));
  return results.flatMap((result) => (result === 'dropped' ? [] : [result.reply]));
}

function parseScanOptions(options: Options): { count: number; justId: boolean } {
  const badCount = 'ERR COUNT must be > 0';
  const parsed = { count: DEFAULT_COUNT, justId: false };
  while (options.remaining > 0) {
    const keyword = options.keyword();
    if (keyword === 'justid') {
      parsed.justId = true;
    } else if (keyword === 'count') {
      const count = int64(options.next(), badCount);
      parsed.count = count >= 1 && count <= MOST_COUNT ? Number(count) : fail(badCount);
    } else {
      fail(SYNTAX);
    }
  }
  return parsed;
}

function claimByScan({ db, server }: Client, args: Bytes[]): Reply {
  const [key, groupName, name, idleText, startText] = args;
  const stream = db.find(key, AS_READER);
  const leastIdle = integer(idleText, 'ERR Invalid min-idle-time argument for XAUTOCLAIM');
  const start = bound(startText, 'start');
  const { count, justId } = parseScanOptions(new Options(args, 5));
  if (stream && stream.type !== 'stream') fail(WRONG_TYPE);
  const group = stream?.groups?.get(groupName);
  if (!stream || !group) return noGroup(key, groupName);
  const consumer = greetConsumer(db, key, group, name);

  const claimed: Reply[] = [];
  const dropped: Reply[] = [];
  let next = group.pending.ascending(keyOf(start)).next().value;
  for (let attempts = count * ATTEMPTS_EACH; next && attempts > 0; attempts--) {
    const result = claimOne({ leastIdle, justId, stream, group, consumer }, next.id);
    if (result === 'dropped') dropped.push(formatId(next.id));
    else if (result !== 'left') claimed.push(result.reply);
    next = group.pending.after(keyOf(next.id));
    if (claimed.length + dropped.length === count) break;
  }
  server.keyRevised(db, key, claimed.length + dropped.length);
  return [formatId(next?.id ?? 0n), claimed, dropped];
}

export const claimCommands = family('stream', {
  XCLAIM: {
    syntax:
      'key group consumer min-idle-time id [id ...] [IDLE ms] [TIME unix-time-milliseconds] [RETRYCOUNT count] [FORCE] [JUSTID] [LASTID last-id]',
    summary: 'Hands pending entries to another consumer, if they have been idle for long enough.',
    complexity: 'O(1) for each ID',
    arity: -6,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run: claimNamed,
  },
  XAUTOCLAIM: {
    syntax: 'key group consumer min-idle-time start [COUNT count] [JUSTID]',
    summary:
      'Scans a group’s pending entries, and claims those that have been idle for long enough.',
    complexity: 'O(N) to return N entries',
    arity: -6,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run: claimByScan,
  },
});
