import type { Bytes } from '../../bytes.ts';
import { status } from '../../protocol/reply.ts';
import { matchesGlob } from '../../structures/glob.ts';
import { ALL_KEYS, family, FIRST_KEY } from '../command.ts';

export const keyCommands = family('generic', {
  DEL: {
    syntax: 'key [key ...]',
    summary: 'Deletes keys, and counts those that existed.',
    complexity: 'O(N) for N keys, plus the elements that they hold',
    arity: -2,
    flags: ['write'],
    keys: ALL_KEYS,
    run: ({ db }, keys) => keys.filter((key) => db.delete(key)).length,
  },
  EXISTS: {
    syntax: 'key [key ...]',
    summary: 'Counts how many of the keys exist.',
    complexity: 'O(N) for N keys',
    arity: -2,
    flags: ['readonly', 'fast'],
    keys: ALL_KEYS,
    run: ({ db }, keys) => keys.filter((key) => db.find(key)).length,
  },
  TYPE: {
    syntax: 'key',
    summary: 'Names the type of value that a key holds.',
    complexity: 'O(1)',
    arity: 2,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run: ({ db }, [key]) => status(db.find(key)?.type ?? 'none'),
  },
  KEYS: {
    syntax: 'pattern',
    summary:
      'Lists the keys that match a glob, by checking every key while all other clients wait.',
    complexity: 'O(N) for N keys in the database',
    arity: 2,
    flags: ['readonly'],
    run({ db }, [pattern]) {
      const matches: Bytes[] = [];
      db.keys.each(({ key }) => {
        if (matchesGlob(pattern, key) && !db.deadlines.hasPassed(key)) matches.push(key);
      });
      return matches;
    },
  },
  'OBJECT ENCODING': {
    syntax: 'key',
    summary: 'Names the structure in which a key’s value is stored.',
    complexity: 'O(1)',
    arity: 3,
    flags: ['readonly'],
    keys: { first: 2, last: 2, step: 1 },
    run: ({ db }, [key]) => db.find(key)?.encoding ?? null,
  },
});
