/** Commands on the deadlines of a hash's fields. Each answers with a number for every field. */
import { touchFields } from '../../server/field-events.ts';
import { NEVER } from '../../values/hash.ts';
import { type Definition, family, FIRST_KEY } from '../command.ts';
import { fromDeadline, type TimeUnit } from '../time.ts';
import { DeadlineChange, NO_DEADLINE, NO_FIELD, UPDATED } from './deadline-change.ts';
import { fieldDeadline, parseExpireOptions, parseFields } from './field-arguments.ts';

const FIELDS = 'FIELDS numfields field [field ...]';

function setExpiry(name: string, unit: TimeUnit, argument: string, summary: string): Definition {
  return {
    syntax: `key ${argument} [NX | XX | GT | LT] ${FIELDS}`,
    summary: `${summary} For each: 1 set, 0 refused, 2 deleted at once, −2 no such field.`,
    complexity: 'O(1) for each field',
    arity: -6,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run({ db, runtime }, [key, time, ...rest]) {
      const hash = db.get(key, 'hash');
      const deadline = fieldDeadline(time, unit, runtime.now, name);
      const { fields, condition } = parseExpireOptions(rest);
      if (!hash) return fields.map(() => NO_FIELD);

      const change = new DeadlineChange(db, hash, deadline, condition);
      const outcomes = fields.map((field) => change.apply(field));
      change.finish(key);
      touchFields(db, key, 'hdel', change.deleted);
      touchFields(db, key, 'hexpire', change.updated);
      db.dropIfEmpty(key, hash);
      return outcomes;
    },
  };
}

function readExpiry(unit: TimeUnit, summary: string): Definition {
  // A field's seconds are rounded up, where a key's are rounded to the nearest.
  const roundingUp = unit.startsWith('ex') ? 499 : 0;
  return {
    syntax: `key ${FIELDS}`,
    summary: `${summary} −1 means never, and −2 means no such field.`,
    complexity: 'O(1) for each field',
    arity: -5,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run({ db, runtime: { now } }, args) {
      const hash = db.get(args[0], 'hash');
      return parseFields(args).map((field) => {
        const deadline = hash?.deadlineOf(field);
        if (deadline === undefined || deadline <= now) return NO_FIELD;
        return deadline === NEVER ? NO_DEADLINE : fromDeadline(deadline + roundingUp, unit, now);
      });
    },
  };
}

export const hashExpiryCommands = family('hash', {
  HEXPIRE: setExpiry('hexpire', 'ex', 'seconds', 'Gives fields a number of seconds to live.'),
  HPEXPIRE: setExpiry(
    'hpexpire',
    'px',
    'milliseconds',
    'Gives fields a number of milliseconds to live.',
  ),
  HEXPIREAT: setExpiry(
    'hexpireat',
    'exat',
    'unix-time-seconds',
    'Makes fields expire at a Unix time.',
  ),
  HPEXPIREAT: setExpiry(
    'hpexpireat',
    'pxat',
    'unix-time-milliseconds',
    'Makes fields expire at a Unix time in milliseconds.',
  ),
  HTTL: readExpiry('ex', 'Tells in how many seconds fields expire.'),
  HPTTL: readExpiry('px', 'Tells in how many milliseconds fields expire.'),
  HEXPIRETIME: readExpiry('exat', 'Tells the Unix time at which fields expire.'),
  HPEXPIRETIME: readExpiry('pxat', 'Tells the Unix time, in milliseconds, at which fields expire.'),
  HPERSIST: {
    syntax: `key ${FIELDS}`,
    summary: 'Takes away the expiry of fields. For each: 1 done, −1 it had none, −2 no such field.',
    complexity: 'O(1) for each field',
    arity: -5,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run({ db, runtime }, args) {
      const [key] = args;
      const hash = db.get(key, 'hash');
      const fields = parseFields(args);
      const outcomes = fields.map((field) => {
        const deadline = hash?.deadlineOf(field);
        if (!hash || deadline === undefined || deadline < runtime.now) return NO_FIELD;
        if (deadline === NEVER) return NO_DEADLINE;
        hash.setDeadline(field, NEVER);
        return UPDATED;
      });
      touchFields(
        db,
        key,
        'hpersist',
        fields.filter((_, index) => outcomes[index] === UPDATED),
        1,
      );
      return outcomes;
    },
  },
});
