import type { Bytes } from '../../bytes.ts';
import { fail, NOT_INTEGER, OVERFLOW } from '../../errors.ts';
import { addInt64, INT64_MIN, type Int64 } from '../../numbers/integer.ts';
import { formatSum } from '../../numbers/long-double.ts';
import type { Client } from '../../server/client.ts';
import { StringValue } from '../../values/string.ts';
import { int64, longDouble } from '../arguments.ts';
import { family, FIRST_KEY } from '../command.ts';

function increment({ db }: Client, key: Bytes, amount: Int64): Int64 {
  const current = db.get(key, 'string');
  const before = current ? (current.integer() ?? fail(NOT_INTEGER)) : 0;
  const sum = addInt64(before, amount) ?? fail(OVERFLOW);
  const value = current?.encoding === 'int' ? current : new StringValue('int', sum);
  db.runtime.journal.save(value, 'content');
  value.content = sum;
  db.update(key, value);
  db.changed(key, value, 'incrby');
  return sum;
}

export const counterCommands = family('string', {
  INCR: {
    syntax: 'key',
    summary: 'Adds one to a counter, which starts from 0.',
    complexity: 'O(1)',
    arity: 2,
    flags: ['write', 'denyoom', 'fast'],
    keys: FIRST_KEY,
    run: (client, [key]) => increment(client, key, 1),
  },
  DECR: {
    syntax: 'key',
    summary: 'Takes one from a counter, which starts from 0.',
    complexity: 'O(1)',
    arity: 2,
    flags: ['write', 'denyoom', 'fast'],
    keys: FIRST_KEY,
    run: (client, [key]) => increment(client, key, -1),
  },
  INCRBY: {
    syntax: 'key increment',
    summary: 'Adds a whole number to a counter.',
    complexity: 'O(1)',
    arity: 3,
    flags: ['write', 'denyoom', 'fast'],
    keys: FIRST_KEY,
    run: (client, [key, amount]) => increment(client, key, int64(amount)),
  },
  DECRBY: {
    syntax: 'key decrement',
    summary: 'Takes a whole number from a counter.',
    complexity: 'O(1)',
    arity: 3,
    flags: ['write', 'denyoom', 'fast'],
    keys: FIRST_KEY,
    run(client, [key, text]) {
      const amount = int64(text);
      if (amount === INT64_MIN) fail('ERR decrement would overflow');
      return increment(client, key, -amount);
    },
  },
  INCRBYFLOAT: {
    syntax: 'key increment',
    summary: 'Adds a decimal number to a counter.',
    complexity: 'O(1)',
    arity: 3,
    flags: ['write', 'denyoom', 'fast'],
    keys: FIRST_KEY,
    run({ db }, [key, amount]) {
      const before = longDouble(db.get(key, 'string')?.get() ?? '0');
      const sum =
        formatSum(before, longDouble(amount)) ??
        fail('ERR increment would produce NaN or Infinity');
      const value = StringValue.text(key, sum);
      db.update(key, value);
      db.share(key);
      db.changed(key, value, 'incrbyfloat');
      return sum;
    },
  },
});
