import { type Bytes, untilNul } from '../../bytes.ts';
import { fail, invalidExpireTime } from '../../errors.ts';
import { int64, Options } from '../arguments.ts';
import { type Definition, family, FIRST_KEY } from '../command.ts';
import { fromDeadline, type TimeUnit, toDeadline } from '../time.ts';

function parseConditions(args: Bytes[]) {
  const options = new Options(args);
  const { nx, xx, gt, lt } = options.flags(['nx', 'xx', 'gt', 'lt']);
  if (options.remaining > 0) fail(`ERR Unsupported option ${untilNul(options.next())}`);
  if (nx && (xx || gt || lt))
    fail('ERR NX and XX, GT or LT options at the same time are not compatible');
  if (gt && lt) fail('ERR GT and LT options at the same time are not compatible');
  return { nx, xx, gt, lt };
}

function setExpiry(name: string, unit: TimeUnit, argument: string, summary: string): Definition {
  return {
    syntax: `key ${argument} [NX | XX | GT | LT]`,
    summary,
    complexity: 'O(1)',
    arity: -3,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run({ db, runtime }, [key, time, ...conditions]) {
      const { nx, xx, gt, lt } = parseConditions(conditions);
      const deadline = toDeadline(int64(time), unit, runtime.now) ?? fail(invalidExpireTime(name));
      if (!db.find(key)) return 0;

      const current = db.deadlines.get(key) ?? Infinity;
      const refused =
        (nx && current !== Infinity) ||
        (xx && current === Infinity) ||
        (gt && deadline <= current) ||
        (lt && deadline >= current);
      if (refused) return 0;
      db.expireAt(key, deadline);
      return 1;
    },
  };
}

function readExpiry(unit: TimeUnit, summary: string): Definition {
  return {
    syntax: 'key',
    summary: `${summary} −1 means never, and −2 means no such key.`,
    complexity: 'O(1)',
    arity: 2,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run({ db, runtime }, [key]) {
      if (!db.describe(key)) return -2;
      const deadline = db.deadlines.get(key);
      return deadline === undefined ? -1 : fromDeadline(deadline, unit, runtime.now);
    },
  };
}

export const expiryCommands = family('generic', {
  EXPIRE: setExpiry('expire', 'ex', 'seconds', 'Gives a key a number of seconds to live.'),
  PEXPIRE: setExpiry(
    'pexpire',
    'px',
    'milliseconds',
    'Gives a key a number of milliseconds to live.',
  ),
  EXPIREAT: setExpiry(
    'expireat',
    'exat',
    'unix-time-seconds',
    'Makes a key expire at a Unix time.',
  ),
  PEXPIREAT: setExpiry(
    'pexpireat',
    'pxat',
    'unix-time-milliseconds',
    'Makes a key expire at a Unix time in milliseconds.',
  ),
  TTL: readExpiry('ex', 'Tells in how many seconds a key expires.'),
  PTTL: readExpiry('px', 'Tells in how many milliseconds a key expires.'),
  EXPIRETIME: readExpiry('exat', 'Tells the Unix time at which a key expires.'),
  PEXPIRETIME: readExpiry('pxat', 'Tells the Unix time, in milliseconds, at which a key expires.'),
  PERSIST: {
    syntax: 'key',
    summary: 'Takes away a key’s expiry.',
    complexity: 'O(1)',
    arity: 2,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run({ db }, [key]) {
      if (!db.find(key) || !db.deadlines.remove(key)) return 0;
      db.touched(key, 'generic', 'persist');
      return 1;
    },
  },
});
