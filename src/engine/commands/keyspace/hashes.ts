import type { Bytes } from '../../bytes.ts';
import { fail, OVERFLOW, wrongArity } from '../../errors.ts';
import { addInt64 } from '../../numbers/integer.ts';
import { formatSum, isInfinite } from '../../numbers/long-double.ts';
import { map, OK, pairs as inTwos, type Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import type { Database } from '../../server/database.ts';
import { touchFields } from '../../server/field-events.ts';
import { expireFields, liveHash, whileDeleting } from '../../server/field-expiry.ts';
import { Dict } from '../../structures/dict.ts';
import { HashValue } from '../../values/hash.ts';
import { int64, longDouble } from '../arguments.ts';
import { type Definition, family, FIRST_KEY } from '../command.ts';
import { draw, parseDraw } from '../draws.ts';

/** Every other item, from the first or from the second. */
export const column = (pairs: Bytes[], offset: 0 | 1): Bytes[] =>
  pairs.filter((_, index) => index % 2 === offset);

export const readField = (db: Database, key: Bytes, field: Bytes): Bytes | undefined =>
  liveHash(db, key, [field])?.get(field);

/** Expired fields are passed over, and left for others to remove. */
const livePairs = ({ db, runtime }: Client, key: Bytes): Bytes[] =>
  db.get(key, 'hash')?.pairs(runtime.now) ?? [];

const hashToWrite = (db: Database, key: Bytes, field: Bytes): HashValue =>
  liveHash(db, key, [field]) ?? db.add(key, new HashValue(db.runtime));

function setFields({ db, runtime }: Client, [key, ...pairs]: Bytes[], name: string): number {
  if (pairs.length % 2 !== 0) fail(wrongArity(name));
  const hash = db.get(key, 'hash') ?? db.add(key, new HashValue(runtime));
  hash.expect(pairs);
  let added = 0;
  for (let index = 0; index < pairs.length; index += 2) {
    if (hash.set(pairs[index], pairs[index + 1])) added += 1;
  }
  touchFields(db, key, 'hset', column(pairs, 0));
  return added;
}

/** An expired field must not be drawn, so all of them go first. */
function hashToDrawFrom(db: Database, key: Bytes): HashValue | undefined {
  const hash = db.get(key, 'hash');
  if (hash) expireFields(db, key, hash);
  return hash?.size ? hash : undefined;
}

function randomFields({ db, runtime }: Client, [key, ...args]: Bytes[]): Reply {
  if (args.length === 0) return hashToDrawFrom(db, key)?.randomMember() ?? null;
  const { count, inPairs } = parseDraw(args, 'withvalues');
  const hash = hashToDrawFrom(db, key);
  if (!hash) return [];
  const fields = draw(runtime, hash, count);
  return inPairs ? inTwos(fields.flatMap((field) => [field, hash.get(field)!])) : fields;
}

const WRITES_FIELDS: Omit<Definition, 'summary' | 'run'> = {
  syntax: 'key field value [field value ...]',
  complexity: 'O(1) for each field',
  arity: -4,
  flags: ['write', 'denyoom', 'fast'],
  keys: FIRST_KEY,
};

const WRITES_ONE_FIELD: Omit<Definition, 'syntax' | 'summary' | 'run'> = {
  complexity: 'O(1)',
  arity: 4,
  flags: ['write', 'denyoom', 'fast'],
  keys: FIRST_KEY,
};

const READS_ONE_FIELD: Omit<Definition, 'summary' | 'run'> = {
  syntax: 'key field',
  complexity: 'O(1)',
  arity: 3,
  flags: ['readonly', 'fast'],
  keys: FIRST_KEY,
};

const READS_ALL_FIELDS: Omit<Definition, 'summary' | 'run'> = {
  syntax: 'key',
  complexity: 'O(N) for N fields',
  arity: 2,
  flags: ['readonly'],
  keys: FIRST_KEY,
};

export const hashCommands = family('hash', {
  HSET: {
    ...WRITES_FIELDS,
    summary: 'Writes fields of a hash, and counts those that are new.',
    run: (client, args) => setFields(client, args, 'hset'),
  },
  HMSET: {
    ...WRITES_FIELDS,
    summary: 'An older HSET, which answers OK.',
    run(client, args) {
      setFields(client, args, 'hmset');
      return OK;
    },
  },
  HSETNX: {
    ...WRITES_ONE_FIELD,
    syntax: 'key field value',
    summary: 'Writes a field unless it exists.',
    run({ db }, [key, field, value]) {
      const hash = hashToWrite(db, key, field);
      if (hash.get(field) !== undefined) return 0;
      hash.expect([field, value]);
      hash.set(field, value);
      touchFields(db, key, 'hset', [field]);
      return 1;
    },
  },
  HINCRBY: {
    ...WRITES_ONE_FIELD,
    syntax: 'key field increment',
    summary: 'Adds a whole number to a field, which starts from 0.',
    run({ db }, [key, field, increment]) {
      const amount = int64(increment);
      const hash = hashToWrite(db, key, field);
      const before = int64(hash.get(field) ?? '0', 'ERR hash value is not an integer');
      const sum = addInt64(before, amount) ?? fail(OVERFLOW);
      hash.set(field, String(sum), true);
      touchFields(db, key, 'hincrby', [field]);
      return sum;
    },
  },
  HINCRBYFLOAT: {
    ...WRITES_ONE_FIELD,
    syntax: 'key field increment',
    summary: 'Adds a decimal number to a field, which starts from 0.',
    run({ db }, [key, field, increment]) {
      const amount = longDouble(increment);
      if (isInfinite(amount)) fail('ERR value is NaN or Infinity');
      const hash = hashToWrite(db, key, field);
      const before = longDouble(hash.get(field) ?? '0', 'ERR hash value is not a float');
      const sum = formatSum(before, amount) ?? fail('ERR increment would produce NaN or Infinity');
      hash.set(field, sum, true);
      touchFields(db, key, 'hincrbyfloat', [field]);
      return sum;
    },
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
      const removed = whileDeleting(db, key, hash, () =>
        Dict.shrinkingOnce(hash.store, () => fields.filter((field) => hash.remove(field))),
      );
      touchFields(db, key, 'hdel', removed);
      db.dropIfEmpty(key, hash);
      return removed.length;
    },
  },
  HGET: {
    ...READS_ONE_FIELD,
    summary: 'Reads one field of a hash.',
    run: ({ db }, [key, field]) => readField(db, key, field) ?? null,
  },
  HEXISTS: {
    ...READS_ONE_FIELD,
    summary: 'Tells whether a hash has a field.',
    run: ({ db }, [key, field]) => (readField(db, key, field) === undefined ? 0 : 1),
  },
  HSTRLEN: {
    ...READS_ONE_FIELD,
    summary: 'Measures a field’s value in bytes.',
    run: ({ db }, [key, field]) => readField(db, key, field)?.length ?? 0,
  },
  HMGET: {
    syntax: 'key field [field ...]',
    summary: 'Reads several fields of a hash.',
    complexity: 'O(1) for each field',
    arity: -3,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run({ db }, [key, ...fields]) {
      const hash = liveHash(db, key, fields);
      return fields.map((field) => hash?.get(field) ?? null);
    },
  },
  HGETALL: {
    ...READS_ALL_FIELDS,
    summary: 'Reads every field of a hash, with its value.',
    run: (client, [key]) => map(livePairs(client, key)),
  },
  HKEYS: {
    ...READS_ALL_FIELDS,
    summary: 'Names every field of a hash.',
    run: (client, [key]) => column(livePairs(client, key), 0),
  },
  HVALS: {
    ...READS_ALL_FIELDS,
    summary: 'Reads every value of a hash.',
    run: (client, [key]) => column(livePairs(client, key), 1),
  },
  HRANDFIELD: {
    syntax: 'key [count [WITHVALUES]]',
    summary: 'Reads random fields of a hash. A negative count allows repeats.',
    complexity: 'O(1) for each field',
    arity: -2,
    flags: ['readonly'],
    keys: FIRST_KEY,
    run: randomFields,
  },
  HLEN: {
    syntax: 'key',
    summary: 'Counts the fields of a hash, with any that have expired but are not yet removed.',
    complexity: 'O(1)',
    arity: 2,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run: ({ db }, [key]) => db.get(key, 'hash')?.size ?? 0,
  },
});
