import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX, wrongArity } from '../../errors.ts';
import { double, NULL_ARRAY, pairs, type Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { SortedSetValue } from '../../values/sorted-set.ts';
import { NOWHERE } from '../../values/sorted-store.ts';
import { float, keywordOf, Options } from '../arguments.ts';
import { type Definition, family, FIRST_KEY } from '../command.ts';
import { draw, parseDraw } from '../draws.ts';

const ADD_FLAGS = ['nx', 'xx', 'gt', 'lt', 'ch', 'incr'] as const;
export type AddFlags = Partial<Record<(typeof ADD_FLAGS)[number], true>>;

/** A pair, since V8 would reshape an object each time that a whole score followed a fractional one. */
export type Scored = [score: number, member: Bytes];

const scoreReply = (score: number | undefined): Reply =>
  score === undefined ? null : double(score);

/** The work of ZADD, ZINCRBY and GEOADD. */
export function addMembers(
  { db, runtime }: Client,
  key: Bytes,
  entries: Scored[],
  flags: AddFlags,
  arePlaces = false,
): Reply {
  const existing = db.get(key, 'zset');
  if (!existing && flags.xx) return flags.incr ? null : 0;
  const zset = existing ?? db.add(key, new SortedSetValue(runtime, arePlaces));
  zset.expect(entries.length, existing ? '' : entries[0][1]);

  let added = 0;
  let updated = 0;
  let lastScore: number | undefined;
  for (const [score, member] of entries) {
    const place = zset.store.find(member);
    if (place === NOWHERE) {
      if (flags.xx) continue;
      zset.insert(member, score, true);
      added += 1;
      lastScore = score;
    } else if (!flags.nx) {
      const current = zset.store.scoreAt(place);
      const wanted = flags.incr ? current + score : score;
      if (Number.isNaN(wanted)) fail('ERR resulting score is not a number (NaN)');
      if ((flags.gt && wanted <= current) || (flags.lt && wanted >= current)) continue;
      lastScore = wanted;
      if (wanted === current) continue;
      zset.store.rescore(place, member, wanted);
      updated += 1;
    }
  }

  if (added + updated > 0) db.changed(key, zset, flags.incr ? 'zincr' : 'zadd', added + updated);
  if (flags.incr) return scoreReply(lastScore);
  return flags.ch ? added + updated : added;
}

/** ZINCRBY shares this parser, as it does in Redis, where its errors show it. */
function add(client: Client, args: Bytes[], increments: boolean): Reply {
  const options = new Options(args, 1);
  const flags = options.flags(ADD_FLAGS);
  if (increments) flags.incr = true;
  if (options.remaining === 0 || options.remaining % 2 !== 0) fail(SYNTAX);
  if (flags.nx && flags.xx) fail('ERR XX and NX options at the same time are not compatible');
  if ((flags.gt && flags.lt) || (flags.nx && (flags.gt || flags.lt))) {
    fail('ERR GT, LT, and/or NX options at the same time are not compatible');
  }
  if (flags.incr && options.remaining > 2)
    fail('ERR INCR option supports a single increment-element pair');

  const entries: Scored[] = [];
  while (options.remaining > 0) entries.push([float(options.next()), options.next()]);
  return addMembers(client, args[0], entries, flags);
}

function rank(name: string, reverse: boolean): Definition {
  return {
    syntax: 'key member [WITHSCORE]',
    summary: `Tells a member’s position, counting from 0 at the ${reverse ? 'highest' : 'lowest'} score.`,
    complexity: 'O(log N)',
    arity: -3,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run({ db }, [key, member, ...options]) {
      if (options.length > 1) fail(wrongArity(name));
      const withScore = options.length === 1;
      if (withScore && keywordOf(options[0]) !== 'withscore') fail(SYNTAX);

      const store = db.get(key, 'zset')?.store;
      const place = store?.find(member) ?? NOWHERE;
      if (!store || place === NOWHERE) return withScore ? NULL_ARRAY : null;
      const position = reverse ? store.size - 1 - store.rankAt(place) : store.rankAt(place);
      return withScore ? [position, double(store.scoreAt(place))] : position;
    },
  };
}

export const sortedSetCommands = family('sorted-set', {
  ZADD: {
    syntax: 'key [NX | XX] [GT | LT] [CH] [INCR] score member [score member ...]',
    summary: 'Adds members to a sorted set, or gives them new scores.',
    complexity: 'O(log N) for each member',
    arity: -4,
    flags: ['write', 'denyoom', 'fast'],
    keys: FIRST_KEY,
    run: (client, args) => add(client, args, false),
  },
  ZINCRBY: {
    syntax: 'key increment member',
    summary: 'Adds to a member’s score, which starts from 0.',
    complexity: 'O(log N)',
    arity: 4,
    flags: ['write', 'denyoom', 'fast'],
    keys: FIRST_KEY,
    run: (client, args) => add(client, args, true),
  },
  ZREM: {
    syntax: 'key member [member ...]',
    summary: 'Removes members from a sorted set. The key goes with the last one.',
    complexity: 'O(log N) for each member',
    arity: -3,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run({ db }, [key, ...members]) {
      const zset = db.get(key, 'zset');
      if (!zset) return 0;
      const removed = zset.shrinkingOnce(() =>
        members.filter((member) => zset.remove(member)),
      ).length;
      if (removed > 0) db.changed(key, zset, 'zrem', removed);
      return removed;
    },
  },
  ZSCORE: {
    syntax: 'key member',
    summary: 'Reads a member’s score.',
    complexity: 'O(1)',
    arity: 3,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run: ({ db }, [key, member]) => scoreReply(db.get(key, 'zset')?.score(member)),
  },
  ZMSCORE: {
    syntax: 'key member [member ...]',
    summary: 'Reads the scores of several members.',
    complexity: 'O(1) for each member',
    arity: -3,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run({ db }, [key, ...members]) {
      const zset = db.get(key, 'zset');
      return members.map((member) => scoreReply(zset?.score(member)));
    },
  },
  ZRANDMEMBER: {
    syntax: 'key [count [WITHSCORES]]',
    summary: 'Reads random members of a sorted set. A negative count allows repeats.',
    complexity: 'O(1) for each member',
    arity: -2,
    flags: ['readonly'],
    keys: FIRST_KEY,
    run({ db, runtime }, [key, ...args]) {
      if (args.length === 0) return db.get(key, 'zset')?.randomMember() ?? null;
      const { count, inPairs } = parseDraw(args, 'withscores');
      const zset = db.get(key, 'zset');
      if (!zset) return [];
      const members = draw(runtime, zset, count);
      return inPairs
        ? pairs(members.flatMap((member) => [member, scoreReply(zset.score(member))]))
        : members;
    },
  },
  ZCARD: {
    syntax: 'key',
    summary: 'Counts the members of a sorted set.',
    complexity: 'O(1)',
    arity: 2,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run: ({ db }, [key]) => db.get(key, 'zset')?.size ?? 0,
  },
  ZRANK: rank('zrank', false),
  ZREVRANK: rank('zrevrank', true),
});
