/** The commands that replace a whole string, or delete one. */
import type { Bytes } from '../../bytes.ts';
import { fail, wrongArity } from '../../errors.ts';
import type { Int64 } from '../../numbers/integer.ts';
import { OK, type Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { AS_READER, type Database } from '../../server/database.ts';
import { StringValue } from '../../values/string.ts';
import { integer, keywordOf, Options } from '../arguments.ts';
import { type Definition, family, FIRST_KEY, keyCount } from '../command.ts';
import {
  COMPARISON_SYNTAX,
  COMPARISONS,
  deadlineOf,
  parseStringOptions,
  passes,
  TIME_SYNTAX,
} from './string-options.ts';

export const SET_WORDS = ['nx', 'xx', 'get', 'keepttl', ...COMPARISONS];
const BAD_KEY_COUNT = 'ERR invalid numkeys value';
const PAIRED_KEYS = { first: 1, last: -1, step: 2 };

/** Gives a deadline to a key that was just written, as part of the same change. */
export function attachDeadline(db: Database, key: Bytes, deadline: Int64): void {
  db.deadlines.set(key, deadline);
  db.notify(key, 'generic', 'expire');
}

export function put(db: Database, key: Bytes, text: Bytes, keepDeadline?: boolean): StringValue {
  const value = StringValue.encode(key, text);
  db.set(key, value, keepDeadline);
  db.share(key);
  return value;
}

function write(
  db: Database,
  key: Bytes,
  text: Bytes,
  deadline?: Int64,
  keepDeadline?: boolean,
): void {
  db.changed(key, put(db, key, text, keepDeadline || deadline !== undefined), 'set');
  if (deadline !== undefined) attachDeadline(db, key, deadline);
}

function set({ db, runtime }: Client, args: Bytes[]): Reply {
  const [key, text] = args;
  const options = parseStringOptions(new Options(args, 2), SET_WORDS);
  const { presence, comparison, get } = options;
  const deadline = deadlineOf(options.expiry, runtime.now, 'set');

  const previous = get ? (db.get(key, 'string', AS_READER)?.get() ?? null) : null;
  if (presence || comparison) {
    let isAllowed = false;
    const entry = db.entry(key);
    try {
      isAllowed =
        (!presence || (presence === 'xx') === (entry !== undefined)) &&
        (!comparison || passes(comparison, entry && db.get(key, 'string', AS_READER)));
    } finally {
      // SET uses its key once, whether or not it goes on to write.
      if (entry && !isAllowed) db.markUsed(entry);
    }
    if (!isAllowed) return previous;
  }

  // A value whose time is already up is never stored.
  if (deadline !== undefined && deadline <= runtime.now) db.expireOnArrival(key);
  else write(db, key, text, deadline, options.keepttl);
  return get ? previous : OK;
}

function setWithTime(name: string, unit: 'ex' | 'px', unitName: string): Definition {
  return {
    syntax: `key ${unitName} value`,
    summary: `Stores a string that expires after some ${unitName}.`,
    complexity: 'O(1)',
    arity: 4,
    flags: ['write', 'denyoom'],
    keys: FIRST_KEY,
    run({ db, runtime }, [key, amount, text]) {
      write(db, key, text, deadlineOf({ unit, amount }, runtime.now, name));
      return OK;
    },
  };
}

/** Writes all the pairs, or none if any key is not as `presence` asks. */
function writeAll(
  db: Database,
  pairs: Bytes[],
  presence?: 'nx' | 'xx',
  deadline?: Int64,
  keepDeadline?: boolean,
): number {
  for (let index = 0; presence && index < pairs.length; index += 2) {
    if ((presence === 'xx') !== (db.find(pairs[index]) !== undefined)) return 0;
  }
  for (let index = 0; index < pairs.length; index += 2) {
    const key = pairs[index];
    const value = put(db, key, pairs[index + 1], keepDeadline);
    // Unlike SET, MSETEX announces the deadline first.
    if (deadline !== undefined) {
      db.makeRoomForDeadline(key);
      attachDeadline(db, key, deadline);
    }
    db.changed(key, value, 'set');
  }
  return 1;
}

function setManyWithTime({ db, runtime }: Client, args: Bytes[]): number {
  const count = integer(args[0], BAD_KEY_COUNT);
  if (count < 1 || count >= 2 ** 31) fail(BAD_KEY_COUNT);
  const options = new Options(args, 1);
  if (2 * count > options.remaining) fail('ERR wrong number of key-value pairs');
  const pairs = options.take(2 * count);
  const { presence, expiry, keepttl } = parseStringOptions(options, ['nx', 'xx', 'keepttl']);
  return writeAll(db, pairs, presence, deadlineOf(expiry, runtime.now, 'msetex'), keepttl);
}

function deleteIf({ db }: Client, [key, ...condition]: Bytes[]): number {
  if (condition.length === 0) return Number(db.delete(key));
  if (condition.length !== 2) fail(wrongArity('delex'));
  const value = db.find(key, AS_READER);
  if (!value) return 0;
  if (value.type !== 'string') fail('ERR Key should be of string type if conditions are specified');
  const test = keywordOf(condition[0]);
  if (!COMPARISONS.includes(test)) fail('ERR Invalid condition. Use IFEQ, IFNE, IFDEQ, or IFDNE');
  return Number(passes({ test, operand: condition[1] }, value) && db.delete(key));
}

export const stringWriteCommands = family('string', {
  SET: {
    syntax: `key value [NX | XX | ${COMPARISON_SYNTAX}] [GET] [${TIME_SYNTAX} | KEEPTTL]`,
    summary: 'Stores a string at a key, replacing whatever was there.',
    complexity: 'O(1)',
    arity: -3,
    flags: ['write', 'denyoom'],
    keys: FIRST_KEY,
    run: set,
  },
  SETEX: setWithTime('setex', 'ex', 'seconds'),
  PSETEX: setWithTime('psetex', 'px', 'milliseconds'),
  SETNX: {
    syntax: 'key value',
    summary: 'Stores a string only if the key is free.',
    complexity: 'O(1)',
    arity: 3,
    flags: ['write', 'denyoom', 'fast'],
    keys: FIRST_KEY,
    run: ({ db }, pair) => writeAll(db, pair, 'nx'),
  },
  GETSET: {
    syntax: 'key value',
    summary: 'Stores a string, and returns the one that it replaced.',
    complexity: 'O(1)',
    arity: 3,
    flags: ['write', 'denyoom', 'fast'],
    keys: FIRST_KEY,
    run: (client, args) => set(client, [...args, 'get']),
  },
  MSET: {
    syntax: 'key value [key value ...]',
    summary: 'Stores several strings in one step.',
    complexity: 'O(N) for N keys',
    arity: -3,
    flags: ['write', 'denyoom'],
    keys: PAIRED_KEYS,
    run({ db }, pairs) {
      if (pairs.length % 2 !== 0) fail(wrongArity('mset'));
      writeAll(db, pairs);
      return OK;
    },
  },
  MSETNX: {
    syntax: 'key value [key value ...]',
    summary: 'Stores several strings in one step, or none of them if any key is taken.',
    complexity: 'O(N) for N keys',
    arity: -3,
    flags: ['write', 'denyoom'],
    keys: PAIRED_KEYS,
    run: ({ db }, pairs) =>
      pairs.length % 2 === 0 ? writeAll(db, pairs, 'nx') : fail(wrongArity('msetnx')),
  },
  MSETEX: {
    syntax: `numkeys key value [key value ...] [NX | XX] [${TIME_SYNTAX} | KEEPTTL]`,
    summary: 'Stores several strings in one step, all with the same time to live.',
    complexity: 'O(N) for N keys',
    arity: -4,
    flags: ['write', 'denyoom'],
    keys(argv) {
      const count = keyCount(argv[1]);
      const fits = count > 0 && 2 * count < argv.length;
      return fits ? Array.from({ length: count }, (_, index) => 2 + 2 * index) : [];
    },
    run: setManyWithTime,
  },
  GETDEL: {
    syntax: 'key',
    summary: 'Reads a string and deletes its key.',
    complexity: 'O(1)',
    arity: 2,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run({ db }, [key]) {
      const text = db.get(key, 'string', AS_READER)?.get() ?? null;
      if (text !== null) db.delete(key);
      return text;
    },
  },
  DELEX: {
    syntax: `key [${COMPARISON_SYNTAX}]`,
    summary: 'Deletes a key, if its string passes a comparison.',
    complexity: 'O(1), or O(N) to compare the digest of N bytes',
    arity: -2,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run: deleteIf,
  },
});
