/** Commands that read or write fields and settle their fate in the same step. */
import type { Bytes } from '../../bytes.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import type { Database } from '../../server/database.ts';
import { notifyFields, touchFields } from '../../server/field-events.ts';
import { announceExpired, expireField, whileDeleting } from '../../server/field-expiry.ts';
import { HashValue, NEVER } from '../../values/hash.ts';
import { family, FIRST_KEY } from '../command.ts';
import { DeadlineChange } from './deadline-change.ts';
import { parseAccessOptions, parseFields } from './field-arguments.ts';
import { column } from './hashes.ts';

const EXPIRY =
  'EX seconds | PX milliseconds | EXAT unix-time-seconds | PXAT unix-time-milliseconds';

/** Reads fields in turn, and acts on each that exists before it reads the next. */
function readEach(
  db: Database,
  key: Bytes,
  hash: HashValue,
  fields: Bytes[],
  act: (field: Bytes) => void,
): Reply[] {
  const expired: Bytes[] = [];
  const values = fields.map((field) => {
    if (expireField(db, hash, field)) expired.push(field);
    const value = hash.get(field);
    if (value !== undefined) act(field);
    return value ?? null;
  });
  announceExpired(db, key, expired);
  return values;
}

function getAndDelete({ db }: Client, args: Bytes[]): Reply {
  const [key] = args;
  const hash = db.get(key, 'hash');
  const fields = parseFields(args);
  if (!hash) return fields.map(() => null);

  const deleted: Bytes[] = [];
  const values = whileDeleting(db, key, hash, () =>
    readEach(db, key, hash, fields, (field) => {
      hash.remove(field);
      deleted.push(field);
    }),
  );
  touchFields(db, key, 'hdel', deleted);
  db.dropIfEmpty(key, hash);
  return values;
}

function getAndExpire({ db, runtime }: Client, args: Bytes[]): Reply {
  const [key] = args;
  const hash = db.get(key, 'hash');
  const { words: fields, expiry } = parseAccessOptions('hgetex', args, runtime.now);
  if (!hash) return fields.map(() => null);

  let change: DeadlineChange | undefined;
  if (typeof expiry === 'number') change = new DeadlineChange(db, hash, expiry);
  else if (expiry === 'persist') change = new DeadlineChange(db, hash, NEVER, 'xx');
  const values = readEach(db, key, hash, fields, (field) => change?.apply(field));
  if (change) {
    change.finish(key);
    touchFields(db, key, 'hdel', change.deleted);
    touchFields(db, key, expiry === 'persist' ? 'hpersist' : 'hexpire', change.updated);
  }
  db.dropIfEmpty(key, hash);
  return values;
}

/** Whether all the fields exist, or all are missing. It looks no further than the first that differs. */
function allAlike(
  db: Database,
  key: Bytes,
  hash: HashValue,
  fields: Bytes[],
  exist: boolean,
): boolean {
  const expired: Bytes[] = [];
  const alike = fields.every((field) => {
    if (expireField(db, hash, field)) expired.push(field);
    return (hash.get(field) !== undefined) === exist;
  });
  announceExpired(db, key, expired);
  return alike;
}

function setAndExpire({ db, runtime }: Client, args: Bytes[]): Reply {
  const [key] = args;
  const { words: pairs, condition, expiry } = parseAccessOptions('hsetex', args, runtime.now);
  const fields = column(pairs, 0);
  const found = db.get(key, 'hash');
  if (!found && condition === 'fxx') return 0;
  const hash = found ?? db.add(key, new HashValue(runtime));
  if (condition && !allAlike(db, key, hash, fields, condition === 'fxx')) {
    db.dropIfEmpty(key, hash);
    return 0;
  }

  hash.expect(pairs);
  const change = typeof expiry === 'number' ? new DeadlineChange(db, hash, expiry) : undefined;
  fields.forEach((field, index) => {
    hash.set(field, pairs[2 * index + 1], expiry !== undefined);
    change?.apply(field);
  });
  touchFields(db, key, 'hset', fields);
  if (change) {
    change.finish(key);
    notifyFields(db, key, 'hdel', change.deleted);
    notifyFields(db, key, 'hexpire', change.updated);
  }
  db.dropIfEmpty(key, hash);
  return 1;
}

export const hashAccessCommands = family('hash', {
  HGETDEL: {
    syntax: 'key FIELDS numfields field [field ...]',
    summary: 'Reads fields of a hash and removes them.',
    complexity: 'O(1) for each field',
    arity: -5,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run: getAndDelete,
  },
  HGETEX: {
    syntax: `key [${EXPIRY} | PERSIST] FIELDS numfields field [field ...]`,
    summary: 'Reads fields of a hash, and may change when they expire.',
    complexity: 'O(1) for each field',
    arity: -5,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run: getAndExpire,
  },
  HSETEX: {
    syntax: `key [FNX | FXX] [${EXPIRY} | KEEPTTL] FIELDS numfields field value [field value ...]`,
    summary: 'Writes fields with an expiry: with FNX only if none exists, with FXX only if all do.',
    complexity: 'O(1) for each field',
    arity: -6,
    flags: ['write', 'denyoom', 'fast'],
    keys: FIRST_KEY,
    run: setAndExpire,
  },
});
