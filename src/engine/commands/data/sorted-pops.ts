/** Taking the lowest or highest members, which makes a sorted set a priority queue. */
import { fail, SYNTAX } from '../../errors.ts';
import { double, pairs, type Reply } from '../../protocol/reply.ts';
import { keywordOf } from '../arguments.ts';
import { type Definition, family, FIRST_KEY } from '../command.ts';
import { popCount } from './counts.ts';
import { blockingPop, multiPop, type Poppable } from './pops.ts';

type End = 'min' | 'max';
const EXTREMES = { min: 'lowest', max: 'highest' };

/** Each item is a member with its score. */
const SORTED_SET: Poppable<End> = {
  type: 'zset',
  ends: '<MIN | MAX>',
  parseEnd(word) {
    const end = keywordOf(word);
    return end === 'min' || end === 'max' ? end : fail(SYNTAX);
  },
  pop(db, key, end, count) {
    const zset = db.get(key, 'zset');
    if (!zset || count === 0) return zset && [];
    const items: Reply[] = [];
    zset.pop(end === 'max', count, (member, score) => void items.push([member, double(score)]));
    db.changed(key, zset, `zpop${end}`, items.length);
    return items;
  },
};

function pop(end: End): Definition {
  return {
    syntax: 'key [count]',
    summary: `Takes the members with the ${EXTREMES[end]} scores.`,
    complexity: 'O(log N + M) to take M of N members',
    arity: -2,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run({ db }, args) {
      if (args.length > 2) fail(SYNTAX);
      const count = args.length === 2 ? popCount(args[1]) : 1;
      const items = SORTED_SET.pop(db, args[0], end, count)?.flat() ?? [];
      return args.length === 2 ? pairs(items) : items;
    },
  };
}

const waitingPop = (end: End): Definition =>
  blockingPop(SORTED_SET, end, {
    summary: `Takes the ${EXTREMES[end]} member of the first sorted set that has one, waiting if none does.`,
    complexity: 'O(log N)',
  });

const MULTI_POP_COST = 'O(K + log N + M) for K keys, to take M of N members';

export const sortedPopCommands = family('sorted-set', {
  ZPOPMIN: pop('min'),
  ZPOPMAX: pop('max'),
  BZPOPMIN: waitingPop('min'),
  BZPOPMAX: waitingPop('max'),
  ZMPOP: multiPop(SORTED_SET, false, {
    summary: 'Takes the lowest or highest members of the first sorted set that has any.',
    complexity: MULTI_POP_COST,
  }),
  BZMPOP: multiPop(SORTED_SET, true, {
    summary:
      'Takes the lowest or highest members of the first sorted set that has any, waiting if none does.',
    complexity: MULTI_POP_COST,
  }),
});
