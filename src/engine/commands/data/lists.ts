import { NULL_ARRAY } from '../../protocol/reply.ts';
import { Wait } from '../../server/blocking.ts';
import type { End } from '../../structures/quicklist.ts';
import { ListValue } from '../../values/list.ts';
import { indexRange, integer } from '../arguments.ts';
import { type Definition, family, FIRST_KEY } from '../command.ts';
import { blockingDeadline } from '../time.ts';

const SIDES = { head: 'left', tail: 'right' };
const eventFor = (end: End, action: 'push' | 'pop'): string =>
  (end === 'head' ? 'l' : 'r') + action;

function push(end: End): Definition {
  return {
    syntax: 'key element [element ...]',
    summary: `Adds elements at the ${SIDES[end]} end of a list, one after another.`,
    complexity: 'O(1) for each element',
    arity: -3,
    flags: ['write', 'denyoom', 'fast'],
    keys: FIRST_KEY,
    run({ db, runtime }, [key, ...elements]) {
      const list = db.get(key, 'list') ?? db.add(key, new ListValue(runtime));
      list.push(end, elements);
      db.changed(key, list, eventFor(end, 'push'));
      return list.size;
    },
  };
}

function blockingPop(end: End): Definition {
  return {
    syntax: 'key [key ...] timeout',
    summary: `Takes the ${SIDES[end]}most element of the first list that has one, waiting if none does.`,
    complexity: 'O(N) for N keys',
    arity: -3,
    flags: ['write', 'blocking'],
    keys: { first: 1, last: -2, step: 1 },
    run({ db, runtime }, args) {
      const keys = args.slice(0, -1);
      const deadline = blockingDeadline(args[keys.length], runtime.now);
      for (const key of keys) {
        const list = db.get(key, 'list');
        if (!list) continue;
        const [element] = list.pop(end, 1);
        db.changed(key, list, eventFor(end, 'pop'));
        return [key, element];
      }
      return new Wait(keys, 'list', deadline, NULL_ARRAY);
    },
  };
}

export const listCommands = family('list', {
  LPUSH: push('head'),
  RPUSH: push('tail'),
  BLPOP: blockingPop('head'),
  BRPOP: blockingPop('tail'),
  LLEN: {
    syntax: 'key',
    summary: 'Counts the elements of a list.',
    complexity: 'O(1)',
    arity: 2,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run: ({ db }, [key]) => db.get(key, 'list')?.size ?? 0,
  },
  LRANGE: {
    syntax: 'key start stop',
    summary: 'Reads a list between two indexes. Negative ones count from the end.',
    complexity: 'O(S + N) to pass S elements and return N',
    arity: 4,
    flags: ['readonly'],
    keys: FIRST_KEY,
    run({ db }, [key, ...bounds]) {
      const [start, stop] = bounds.map((bound) => integer(bound));
      const list = db.get(key, 'list');
      if (!list) return [];
      const { first, last } = indexRange(start, stop, list.size);
      return list.slice(first, last);
    },
  },
});
