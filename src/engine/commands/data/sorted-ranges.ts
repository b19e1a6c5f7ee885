import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX } from '../../errors.ts';
import { double, pairs, type Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { AS_READER } from '../../server/database.ts';
import { endPlan, endPlanWith, Operand } from '../../values/algebra.ts';
import { RangePlan } from '../../values/range-plan.ts';
import { SortedSetValue } from '../../values/sorted-set.ts';
import type { Range, ValueRange, Visit } from '../../values/sorted-store.ts';
import { indexRange, integer, Options } from '../arguments.ts';
import { type Definition, family, FIRST_KEY } from '../command.ts';
import { memberRange, scoreRange } from './sorted-bounds.ts';

/** The older commands fix `by` and `reverse` in their names; ZRANGE takes them as options. */
interface Form {
  by?: 'rank' | 'score' | 'lex';
  reverse?: boolean;
}

interface Query extends Form {
  withScores: boolean;
  offset: number;
  /** Negative means no limit. */
  limit: number;
}

function parseQuery(options: Options, form: Form, stores = false): Query {
  const query: Query = {
    by: form.by,
    reverse: form.reverse,
    withScores: false,
    offset: 0,
    limit: -1,
  };
  while (options.remaining > 0) {
    const word = options.keyword();
    if (word === 'withscores' && !stores) query.withScores = true;
    else if (word === 'limit' && options.remaining >= 2) {
      query.offset = integer(options.next());
      query.limit = integer(options.next());
    } else if (word === 'rev' && query.reverse === undefined) query.reverse = true;
    else if (word === 'byscore' && !query.by) query.by = 'score';
    else if (word === 'bylex' && !query.by) query.by = 'lex';
    else fail(SYNTAX);
  }

  query.by ??= 'rank';
  if (query.by === 'rank' && query.limit !== -1) {
    fail('ERR syntax error, LIMIT is only supported in combination with either BYSCORE or BYLEX');
  }
  if (query.by === 'lex' && query.withScores) {
    fail('ERR syntax error, WITHSCORES not supported in combination with BYLEX');
  }
  return query;
}

/** Ranks can count from the end, so the range is only known once the set's size is. */
function parseBounds({ by, reverse }: Form, from: Bytes, to: Bytes): (size: number) => Range {
  if (by === 'rank') {
    const start = integer(from);
    const stop = integer(to);
    return (size) => {
      const { first, last } = indexRange(start, stop, size);
      return reverse ? { first: size - 1 - last, last: size - 1 - first } : { first, last };
    };
  }
  const parse = by === 'score' ? scoreRange : memberRange;
  const range = reverse ? parse(to, from) : parse(from, to);
  return () => range;
}

/** Looks the key up, and returns the walk that answers the query and tells how many it visited. */
function select(
  { db, runtime }: Client,
  [key, from, to]: Bytes[],
  query: Query,
): { zset?: SortedSetValue; walk: (visit: Visit) => number } {
  const rangeFor = parseBounds(query, from, to);
  const zset = db.get(key, 'zset', AS_READER);
  const { by = 'rank', reverse = false, limit } = query;
  const offset = by === 'rank' ? 0 : query.offset;
  const plan =
    runtime.tracer &&
    new RangePlan(runtime.tracer, new Operand(runtime, key, 0, zset), {
      range: { by, from, to, reverse, offset },
      limit: limit < 0 ? undefined : limit,
    });

  const walk = (visit: Visit) => {
    let visited = 0;
    const take: Visit = (member, score) => {
      plan?.took(member, score);
      visit(member, score);
      return ++visited !== limit;
    };
    if (zset && offset >= 0 && limit !== 0)
      zset.store.walk(rangeFor(zset.size), reverse, offset, take, plan);
    return visited;
  };
  return { zset, walk };
}

export function membersReply(withScores: boolean, walk: (visit: Visit) => void): Reply {
  const items: Reply[] = [];
  walk((member, score) => {
    items.push(member);
    if (withScores) items.push(double(score));
  });
  return withScores ? pairs(items) : items;
}

function storeRange(client: Client, [destination, ...args]: Bytes[]): number {
  const query = parseQuery(new Options(args, 3), {}, true);
  const { zset, walk } = select(client, args, query);
  const entries: [member: Bytes, score: number][] = [];
  walk((member, score) => void entries.push([member, score]));

  const result = new SortedSetValue(client.runtime, zset?.holdsPlaces);
  // Only with ranks does Redis know the size beforehand.
  if (query.by === 'rank') result.expect(entries.length);
  for (const [member, score] of entries) result.insert(member, score);
  endPlanWith(client.runtime, result, destination);
  return client.db.store(destination, result, 'zrangestore');
}

function countCommand(parse: (min: Bytes, max: Bytes) => ValueRange, summary: string): Definition {
  return {
    syntax: 'key min max',
    summary,
    complexity: 'O(log N)',
    arity: 4,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run({ db }, [key, min, max]) {
      const range = parse(min, max);
      return db.get(key, 'zset')?.store.count(range) ?? 0;
    },
  };
}

function removeCommand(by: Form['by'], summary: string): Definition {
  return {
    syntax: by === 'rank' ? 'key start stop' : 'key min max',
    summary,
    complexity: 'O(log N + M) to remove M of N members',
    arity: 4,
    flags: ['write'],
    keys: FIRST_KEY,
    run({ db }, [key, from, to]) {
      const rangeFor = parseBounds({ by }, from, to);
      const zset = db.get(key, 'zset');
      if (!zset) return 0;
      const { size } = zset;
      zset.shrinkingOnce(() => zset.store.removeRange(rangeFor(size)));
      const removed = size - zset.size;
      if (removed > 0) db.changed(key, zset, `zremrangeby${by}`, removed);
      return removed;
    },
  };
}

function rangeCommand(form: Form, syntax: string, summary: string): Definition {
  return {
    syntax,
    summary,
    complexity: 'O(log N + M) to return M of N members',
    arity: -4,
    flags: ['readonly'],
    keys: FIRST_KEY,
    run(client, args) {
      const query = parseQuery(new Options(args, 3), form);
      const { walk } = select(client, args, query);
      return membersReply(query.withScores, (visit) =>
        endPlan(client.runtime, { size: walk(visit) }),
      );
    },
  };
}

export const sortedRangeCommands = family('sorted-set', {
  ZRANGE: rangeCommand(
    {},
    'key start stop [BYSCORE | BYLEX] [REV] [LIMIT offset count] [WITHSCORES]',
    'Reads the members between two ranks, two scores or two names.',
  ),
  ZREVRANGE: rangeCommand(
    { by: 'rank', reverse: true },
    'key start stop [WITHSCORES]',
    'Reads the members between two ranks, counting from the highest score.',
  ),
  ZRANGEBYSCORE: rangeCommand(
    { by: 'score', reverse: false },
    'key min max [WITHSCORES] [LIMIT offset count]',
    'Reads the members between two scores, lowest first.',
  ),
  ZREVRANGEBYSCORE: rangeCommand(
    { by: 'score', reverse: true },
    'key max min [WITHSCORES] [LIMIT offset count]',
    'Reads the members between two scores, highest first.',
  ),
  ZRANGEBYLEX: rangeCommand(
    { by: 'lex', reverse: false },
    'key min max [LIMIT offset count]',
    'Reads the members between two names, in byte order. All scores should be equal.',
  ),
  ZREVRANGEBYLEX: rangeCommand(
    { by: 'lex', reverse: true },
    'key max min [LIMIT offset count]',
    'Reads the members between two names, in reverse byte order. All scores should be equal.',
  ),
  ZRANGESTORE: {
    syntax: 'destination source min max [BYSCORE | BYLEX] [REV] [LIMIT offset count]',
    summary: 'Stores the members between two ranks, two scores or two names.',
    complexity: 'O(log N + M log M) to store M of N members',
    arity: -5,
    flags: ['write', 'denyoom'],
    keys: { first: 1, last: 2, step: 1 },
    run: storeRange,
  },
  ZCOUNT: countCommand(scoreRange, 'Counts the members between two scores.'),
  ZLEXCOUNT: countCommand(
    memberRange,
    'Counts the members between two names. All scores should be equal.',
  ),
  ZREMRANGEBYRANK: removeCommand('rank', 'Removes the members between two ranks.'),
  ZREMRANGEBYSCORE: removeCommand('score', 'Removes the members between two scores.'),
  ZREMRANGEBYLEX: removeCommand(
    'lex',
    'Removes the members between two names. All scores should be equal.',
  ),
});
