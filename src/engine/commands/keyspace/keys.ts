import type { Bytes } from '../../bytes.ts';
import { status } from '../../protocol/reply.ts';
import { matchesGlob } from '../../structures/glob.ts';
import { ALL_KEYS, type Definition, family, FIRST_KEY } from '../command.ts';

const deleteKeys: Definition['run'] = ({ db }, keys) => keys.filter((key) => db.delete(key)).length;

export const keyCommands = family('generic', {
  DEL: {
    syntax: 'key [key ...]',
    summary: 'Deletes keys, and counts those that existed.',
    complexity: 'O(N) for N keys, plus the elements that they hold',
    arity: -2,
    flags: ['write'],
    keys: ALL_KEYS,
    run: deleteKeys,
  },
  UNLINK: {
    syntax: 'key [key ...]',
    summary: 'Deletes keys as DEL does. Redis then frees large values on another thread.',
    complexity: 'O(1) for each key',
    arity: -2,
    flags: ['write', 'fast'],
    keys: ALL_KEYS,
    run: deleteKeys,
  },
  TOUCH: {
    syntax: 'key [key ...]',
    summary: 'Resets the idle time of keys, and counts those that exist.',
    complexity: 'O(N) for N keys',
    arity: -2,
    flags: ['readonly', 'fast'],
    keys: ALL_KEYS,
    run: ({ db }, keys) => keys.filter((key) => db.find(key)).length,
  },
  EXISTS: {
    syntax: 'key [key ...]',
    summary: 'Counts how many of the keys exist.',
    complexity: 'O(N) for N keys',
    arity: -2,
    flags: ['readonly', 'fast'],
    keys: ALL_KEYS,
    run: ({ db }, keys) => keys.filter((key) => db.describe(key)).length,
  },
  TYPE: {
    syntax: 'key',
    summary: 'Names the type of value that a key holds.',
    complexity: 'O(1)',
    arity: 2,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run: ({ db }, [key]) => status(db.describe(key)?.type ?? 'none'),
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
  RANDOMKEY: {
    syntax: '',
    summary: 'Names a key picked at random.',
    complexity: 'O(1)',
    arity: 1,
    flags: ['readonly'],
    run({ db, runtime }) {
      while (db.keys.size > 0) {
        const { key } = db.keys.randomEntry(runtime.random.commands);
        if (!db.deadlines.hasPassed(key)) return key;
        db.expire(key);
      }
      return null;
    },
  },
});
