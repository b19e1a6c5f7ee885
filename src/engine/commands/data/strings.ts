import type { Bytes } from '../../bytes.ts';
import {
  fail,
  invalidExpireTime,
  NOT_INTEGER,
  OVERFLOW,
  SYNTAX,
  wrongArity,
} from '../../errors.ts';
import { addInt64, INT64_MIN, type Int64 } from '../../numbers/integer.ts';
import { formatSum } from '../../numbers/long-double.ts';
import { OK, type Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { StringValue } from '../../values/string.ts';
import { int64, longDouble, Options } from '../arguments.ts';
import { ALL_KEYS, family, FIRST_KEY } from '../command.ts';
import { isTimeUnit, type TimeUnit, toDeadline } from '../time.ts';

interface SetOptions {
  condition?: 'nx' | 'xx';
  get?: boolean;
  expiry?: TimeUnit | 'keepttl';
  time?: Bytes;
}

/** An option may be repeated, but not combined with a rival. */
function parseSetOptions(options: Options): SetOptions {
  const parsed: SetOptions = {};
  while (options.remaining > 0) {
    const word = options.keyword();
    if (word === 'get') {
      parsed.get = true;
    } else if ((word === 'nx' || word === 'xx') && (parsed.condition ?? word) === word) {
      parsed.condition = word;
    } else if ((word === 'keepttl' || isTimeUnit(word)) && (parsed.expiry ?? word) === word) {
      parsed.expiry = word;
      if (word !== 'keepttl') parsed.time = options.next();
    } else {
      fail(SYNTAX);
    }
  }
  return parsed;
}

function set({ db, runtime }: Client, args: Bytes[]): Reply {
  const [key, text] = args;
  const { condition, get, expiry, time } = parseSetOptions(new Options(args, 2));

  let deadline: Int64 | undefined;
  if (time !== undefined && expiry && expiry !== 'keepttl') {
    const amount = int64(time);
    if (amount <= 0) fail(invalidExpireTime('set'));
    deadline = toDeadline(amount, expiry, runtime.now) ?? fail(invalidExpireTime('set'));
  }

  const previous = get ? (db.get(key, 'string')?.get() ?? null) : null;
  if (condition && (condition === 'xx') !== (db.find(key) !== undefined)) return previous;

  const value = StringValue.encode(key, text);
  db.set(key, value, expiry === 'keepttl');
  db.changed(key, value, 'set');
  if (deadline !== undefined) db.expireAt(key, deadline);
  return get ? previous : OK;
}

function increment({ db }: Client, key: Bytes, amount: Int64): Int64 {
  const current = db.get(key, 'string');
  const before = current ? (current.integer() ?? fail(NOT_INTEGER)) : 0;
  const sum = addInt64(before, amount) ?? fail(OVERFLOW);
  const value = new StringValue('int', sum);
  db.set(key, value, true);
  db.changed(key, value, 'incrby');
  return sum;
}

export const stringCommands = family('string', {
  SET: {
    syntax:
      'key value [NX | XX] [GET] [EX seconds | PX milliseconds | EXAT unix-time-seconds | PXAT unix-time-milliseconds | KEEPTTL]',
    summary: 'Stores a string at a key, replacing whatever was there.',
    complexity: 'O(1)',
    arity: -3,
    flags: ['write', 'denyoom'],
    keys: FIRST_KEY,
    run: set,
  },
  GET: {
    syntax: 'key',
    summary: 'Reads the string at a key.',
    complexity: 'O(1)',
    arity: 2,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run: ({ db }, [key]) => db.get(key, 'string')?.get() ?? null,
  },
  MSET: {
    syntax: 'key value [key value ...]',
    summary: 'Stores several strings in one step.',
    complexity: 'O(N) for N keys',
    arity: -3,
    flags: ['write', 'denyoom'],
    keys: { first: 1, last: -1, step: 2 },
    run({ db }, args) {
      if (args.length % 2 !== 0) fail(wrongArity('mset'));
      for (let index = 0; index < args.length; index += 2) {
        const key = args[index];
        const value = StringValue.encode(key, args[index + 1]);
        db.set(key, value);
        db.changed(key, value, 'set');
      }
      return OK;
    },
  },
  MGET: {
    syntax: 'key [key ...]',
    summary: 'Reads several strings, with nil for each key that holds none.',
    complexity: 'O(N) for N keys',
    arity: -2,
    flags: ['readonly', 'fast'],
    keys: ALL_KEYS,
    run: ({ db }, keys) =>
      keys.map((key) => {
        const value = db.find(key);
        return value?.type === 'string' ? value.get() : null;
      }),
  },
  STRLEN: {
    syntax: 'key',
    summary: 'Measures a string in bytes.',
    complexity: 'O(1)',
    arity: 2,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run: ({ db }, [key]) => db.get(key, 'string')?.size ?? 0,
  },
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
      db.set(key, value, true);
      db.changed(key, value, 'incrbyfloat');
      return sum;
    },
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
});
