import { fail, OVERFLOW, wrongArity } from '../../errors.ts';
import { addInt64 } from '../../numbers/integer.ts';
import { map } from '../../protocol/reply.ts';
import { HashValue } from '../../values/hash.ts';
import { int64 } from '../arguments.ts';
import { family, FIRST_KEY } from '../command.ts';

export const hashCommands = family('hash', {
  HSET: {
    syntax: 'key field value [field value ...]',
    summary: 'Writes fields of a hash, and counts those that are new.',
    complexity: 'O(1) for each field',
    arity: -4,
    flags: ['write', 'denyoom', 'fast'],
    keys: FIRST_KEY,
    run({ db, runtime }, [key, ...pairs]) {
      if (pairs.length % 2 !== 0) fail(wrongArity('hset'));
      const hash = db.get(key, 'hash') ?? db.add(key, new HashValue(runtime));
      hash.expect(pairs);
      let added = 0;
      for (let index = 0; index < pairs.length; index += 2) {
        if (hash.set(pairs[index], pairs[index + 1])) added += 1;
      }
      db.changed(key, hash, 'hset');
      return added;
    },
  },
  HGET: {
    syntax: 'key field',
    summary: 'Reads one field of a hash.',
    complexity: 'O(1)',
    arity: 3,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run: ({ db }, [key, field]) => db.get(key, 'hash')?.get(field) ?? null,
  },
  HGETALL: {
    syntax: 'key',
    summary: 'Reads every field of a hash, with its value.',
    complexity: 'O(N) for N fields',
    arity: 2,
    flags: ['readonly'],
    keys: FIRST_KEY,
    run: ({ db }, [key]) => map(db.get(key, 'hash')?.pairs() ?? []),
  },
  HDEL: {
    syntax: 'key field [field ...]',
    summary: 'Removes fields from a hash. The key goes with the last one.',
    complexity: 'O(1) for each field',
    arity: -3,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run({ db }, [key, ...fields]) {
      const hash = db.get(key, 'hash');
      if (!hash) return 0;
      const removed = fields.filter((field) => hash.remove(field)).length;
      if (removed > 0) db.changed(key, hash, 'hdel');
      return removed;
    },
  },
  HLEN: {
    syntax: 'key',
    summary: 'Counts the fields of a hash.',
    complexity: 'O(1)',
    arity: 2,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run: ({ db }, [key]) => db.get(key, 'hash')?.size ?? 0,
  },
  HSTRLEN: {
    syntax: 'key field',
    summary: 'Measures a field’s value in bytes.',
    complexity: 'O(1)',
    arity: 3,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run: ({ db }, [key, field]) => db.get(key, 'hash')?.get(field)?.length ?? 0,
  },
  HINCRBY: {
    syntax: 'key field increment',
    summary: 'Adds a whole number to a field, which starts from 0.',
    complexity: 'O(1)',
    arity: 4,
    flags: ['write', 'denyoom', 'fast'],
    keys: FIRST_KEY,
    run({ db, runtime }, [key, field, increment]) {
      const amount = int64(increment);
      const hash = db.get(key, 'hash') ?? db.add(key, new HashValue(runtime));
      const before = int64(hash.get(field) ?? '0', 'ERR hash value is not an integer');
      const sum = addInt64(before, amount) ?? fail(OVERFLOW);
      hash.set(field, String(sum));
      db.changed(key, hash, 'hincrby');
      return sum;
    },
  },
});
