/** The commands that reach into a list, by index or by content. */
import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX } from '../../errors.ts';
import { OK, type Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import type { ListValue } from '../../values/list.ts';
import { indexRange, int64, integer, keywordOf, Options } from '../arguments.ts';
import { family, FIRST_KEY } from '../command.ts';
import { atLeast, signedCount } from './counts.ts';

/** An index that may count from the end, or undefined if it lies outside the list. */
function resolve(list: ListValue, given: number): number | undefined {
  const index = given < 0 ? list.size + given : given;
  return index >= 0 && index < list.size ? index : undefined;
}

function positions({ db }: Client, args: Bytes[]): Reply {
  const options = new Options(args, 2);
  let rank = 1;
  let count: number | undefined;
  let within = Infinity;
  while (options.remaining > 0) {
    const word = options.keyword();
    if (word === 'rank') {
      rank =
        signedCount(options.next()) ||
        fail(
          "ERR RANK can't be zero: use 1 to start from the first match, 2 from the second ... or use negative to start from the end of the list",
        );
    } else if (word === 'count') {
      count = atLeast(0, options.next(), "ERR COUNT can't be negative") || Infinity;
    } else if (word === 'maxlen') {
      within = atLeast(0, options.next(), "ERR MAXLEN can't be negative") || Infinity;
    } else {
      fail(SYNTAX);
    }
  }

  const skipped = Math.abs(rank) - 1;
  const found =
    db.get(args[0], 'list')?.indexesOf(args[1], rank < 0, skipped + (count ?? 1), within) ?? [];
  return count ? found.slice(skipped) : (found[skipped] ?? null);
}

export const listCommands = family('list', {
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
  LINDEX: {
    syntax: 'key index',
    summary: 'Reads the element at an index. A negative one counts from the end.',
    complexity: 'O(N) to pass N elements',
    arity: 3,
    flags: ['readonly'],
    keys: FIRST_KEY,
    run({ db }, [key, indexText]) {
      const list = db.get(key, 'list');
      if (!list) return null;
      const index = resolve(list, integer(indexText));
      return index === undefined ? null : list.slice(index, index)[0];
    },
  },
  LPOS: {
    syntax: 'key element [RANK rank] [COUNT num-matches] [MAXLEN len]',
    summary: 'Finds the indexes at which a list holds an element.',
    complexity: 'O(N) for N elements',
    arity: -3,
    flags: ['readonly'],
    keys: FIRST_KEY,
    run: positions,
  },
  LSET: {
    syntax: 'key index element',
    summary: 'Replaces the element at an index.',
    complexity: 'O(N) to pass N elements',
    arity: 4,
    flags: ['write', 'denyoom'],
    keys: FIRST_KEY,
    run({ db }, [key, indexText, element]) {
      const list = db.get(key, 'list') ?? fail('ERR no such key');
      // Redis keeps only the low 32 bits of this index.
      const index = resolve(list, Number(BigInt.asIntN(32, BigInt(int64(indexText)))));
      list.expect([element]);
      list.replace(index ?? fail('ERR index out of range'), element);
      list.settle();
      db.changed(key, list, 'lset');
      return OK;
    },
  },
  LINSERT: {
    syntax: 'key <BEFORE | AFTER> pivot element',
    summary: 'Adds an element beside the first one that equals the pivot.',
    complexity: 'O(N) to pass N elements',
    arity: 5,
    flags: ['write', 'denyoom'],
    keys: FIRST_KEY,
    run({ db }, [key, side, pivot, element]) {
      const after = keywordOf(side) === 'after';
      if (!after && keywordOf(side) !== 'before') fail(SYNTAX);
      const list = db.get(key, 'list');
      if (!list) return 0;
      list.expect([element]);
      const index = list.indexesOf(pivot, false, 1).at(0);
      if (index === undefined) return -1;
      list.insert(index, after, element);
      db.changed(key, list, 'linsert');
      return list.size;
    },
  },
  LREM: {
    syntax: 'key count element',
    summary:
      'Removes up to count equal elements: from the right if it is negative, and all if it is 0.',
    complexity: 'O(N) for N elements',
    arity: 4,
    flags: ['write'],
    keys: FIRST_KEY,
    run({ db }, [key, countText, element]) {
      const count = signedCount(countText);
      const list = db.get(key, 'list');
      const indexes = list?.indexesOf(element, count < 0, Math.abs(count) || Infinity) ?? [];
      if (!list || indexes.length === 0) return 0;
      // From the right, so that no removal shifts the next one's index.
      for (const index of count < 0 ? indexes : indexes.reverse()) list.remove(index, 1);
      list.settle();
      db.changed(key, list, 'lrem', indexes.length);
      return indexes.length;
    },
  },
  LTRIM: {
    syntax: 'key start stop',
    summary: 'Keeps only the elements between two indexes.',
    complexity: 'O(N) to remove N elements',
    arity: 4,
    flags: ['write'],
    keys: FIRST_KEY,
    run({ db }, [key, ...bounds]) {
      const [start, stop] = bounds.map((bound) => integer(bound));
      const list = db.get(key, 'list');
      if (!list) return OK;
      const { size } = list;
      const { first, last } = indexRange(start, stop, size);
      const kept = Math.max(last - first + 1, 0);
      list.remove(0, kept > 0 ? first : size);
      list.remove(kept, list.size - kept);
      list.settle();
      db.changed(key, list, 'ltrim', size - kept);
      return OK;
    },
  },
});
