/** Listing a group's pending entries, and a consumer's two answers to one: done, or not by me. */
import { type Bytes, untilNul } from '../../bytes.ts';
import { fail, SYNTAX } from '../../errors.ts';
import { addInt64, INT64_MAX, type Int64 } from '../../numbers/integer.ts';
import { NULL_ARRAY, type Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { AS_READER } from '../../server/database.ts';
import { formatId, keyOf } from '../../structures/stream-id.ts';
import type { ConsumerGroup } from '../../values/stream-group.ts';
import { int64, integer, keywordOf, Options } from '../arguments.ts';
import { family, FIRST_KEY } from '../command.ts';
import { atLeast } from '../data/counts.ts';
import { streamAndGroup } from './access.ts';
import { bound, exactId } from './ids.ts';

function summarise({ pending, consumers }: ConsumerGroup): Reply {
  if (pending.size === 0) return [0, null, null, NULL_ARRAY];
  const counts = [...consumers.ascending()]
    .filter((consumer) => consumer.pending.size > 0)
    .map((consumer) => [consumer.name, String(consumer.pending.size)]);
  return [pending.size, formatId(pending.first!.id), formatId(pending.last!.id), counts];
}

function parseListing(words: Bytes[]) {
  if (words.length < 3 || words.length > 6) fail(SYNTAX);
  const options = new Options(words);
  const leastIdle = keywordOf(words[0]) === 'idle' ? integer(options.take(2)[1]) : 0;
  const [start, end, count] = options.take(3);
  return {
    leastIdle,
    count: integer(count),
    first: bound(start, 'start'),
    last: bound(end, 'end'),
    owner: options.rest().at(0),
  };
}

function listPending({ db, runtime }: Client, [key, name, ...words]: Bytes[]): Reply {
  const listing = words.length > 0 ? parseListing(words) : undefined;
  const { group } = streamAndGroup(db, key, name);
  if (!listing) return summarise(group);

  const { leastIdle, count, first, last, owner } = listing;
  const tree = owner === undefined ? group.pending : group.consumers.get(owner)?.pending;
  const rows: Reply[] = [];
  for (const { id, consumer, deliveredAt, deliveries } of tree?.ascending(keyOf(first)) ?? []) {
    if (id > last || rows.length >= count) break;
    const idle = Math.max(runtime.now - deliveredAt, 0);
    if (!consumer) rows.push([formatId(id), '', -1, deliveries]);
    else if (idle >= leastIdle) rows.push([formatId(id), consumer.name, idle, deliveries]);
  }
  return rows;
}

/** What each mode of XNACK makes of an entry's count of deliveries. */
const RECOUNTS = new Map<string, (deliveries: Int64) => Int64>([
  ['silent', (deliveries) => (deliveries > 0 ? addInt64(deliveries, -1)! : 0)],
  ['fail', (deliveries) => deliveries],
  ['fatal', () => INT64_MAX],
]);

function parseRelease(options: Options) {
  let recount = RECOUNTS.get(options.keyword()) ?? fail('ERR mode must be SILENT, FAIL, or FATAL');
  let words: Bytes[] | undefined;
  let isForced = false;
  while (options.remaining > 0) {
    const word = options.next();
    const keyword = keywordOf(word);
    if (keyword === 'ids' && options.remaining > 0) {
      const count = atLeast(1, options.next(), 'ERR numids must be a positive integer');
      if (count > options.remaining) fail("ERR number of IDs doesn't match numids");
      words = options.take(count);
    } else if (keyword === 'force') {
      isForced = true;
    } else if (keyword === 'retrycount' && options.remaining > 0) {
      const count = int64(options.next());
      if (count < 0) fail('ERR Invalid RETRYCOUNT value, must be >= 0');
      recount = () => count;
    } else {
      fail(`ERR Unrecognized XNACK option '${untilNul(word)}'`);
    }
  }
  if (!words) fail('ERR syntax error, expected IDS keyword');
  return { recount, ids: words.map(exactId), isForced };
}

function release({ db, server }: Client, args: Bytes[]): Reply {
  const [key, name] = args;
  const { stream, group } = streamAndGroup(db, key, name, { asReader: false });
  const { recount, ids, isForced } = parseRelease(new Options(args, 2));
  let released = 0;
  for (const id of ids) {
    const entry = group.find(id);
    if (!entry && !(isForced && stream.log.has(id))) continue;
    group.release(id, recount(entry?.deliveries ?? 0));
    released += 1;
  }
  if (released === 0) return 0;
  server.keyRevised(db, key, released);
  server.blocking.signal(db, key);
  return released;
}

export const pendingCommands = family('stream', {
  XPENDING: {
    syntax: 'key group [[IDLE min-idle-time] start end count [consumer]]',
    summary: 'Counts or lists the entries that a group handed out and has not had acknowledged.',
    complexity: 'O(N) to return N entries',
    arity: -3,
    flags: ['readonly'],
    keys: FIRST_KEY,
    run: listPending,
  },
  XACK: {
    syntax: 'key group id [id ...]',
    summary:
      'Tells a group that entries are done. They stop being pending, and stay in the stream.',
    complexity: 'O(1) for each ID',
    arity: -4,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run({ db, server }, [key, name, ...words]) {
      const group = db.get(key, 'stream', AS_READER)?.groups?.get(name);
      if (!group) return 0;
      const { size } = group.pending;
      for (const id of words.map(exactId)) {
        const entry = group.find(id);
        if (entry) group.settle(entry, 'acknowledged');
      }
      const acknowledged = size - group.pending.size;
      if (acknowledged > 0) server.keyRevised(db, key, acknowledged);
      return acknowledged;
    },
  },
  XNACK: {
    syntax: 'key group <SILENT | FAIL | FATAL> IDS numids id [id ...] [RETRYCOUNT count] [FORCE]',
    summary:
      'Gives pending entries back to the group, so that any consumer may claim them at once.',
    complexity: 'O(1) for each ID',
    arity: -7,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run: release,
  },
});
