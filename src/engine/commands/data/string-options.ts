/** The options that SET, MSETEX, GETEX, DELEX and INCREX share: conditions and times to live. */
import type { Bytes } from '../../bytes.ts';
import { fail, invalidExpireTime, SYNTAX } from '../../errors.ts';
import type { Int64 } from '../../numbers/integer.ts';
import type { StringValue } from '../../values/string.ts';
import { int64, type Options } from '../arguments.ts';
import { isTimeUnit, type TimeUnit, toDeadline } from '../time.ts';

export const TIME_SYNTAX =
  'EX seconds | PX milliseconds | EXAT unix-time-seconds | PXAT unix-time-milliseconds';
export const COMPARISON_SYNTAX = 'IFEQ value | IFNE value | IFDEQ digest | IFDNE digest';
export const COMPARISONS = ['ifeq', 'ifne', 'ifdeq', 'ifdne'];

const DIGEST_LENGTH = 16;

export interface Comparison {
  test: string;
  operand: Bytes;
}

export interface Expiry {
  unit: TimeUnit;
  amount: Bytes;
}

export interface StringOptions {
  presence?: 'nx' | 'xx';
  comparison?: Comparison;
  get?: boolean;
  expiry?: Expiry;
  keepttl?: boolean;
  persist?: boolean;
}

/**
 * Reads times, and the words that are `allowed`. An option may be repeated, but not combined with a
 * rival. NX or XX may follow a comparison, though no comparison may follow them.
 */
export function parseStringOptions(options: Options, allowed: string[]): StringOptions {
  const parsed: StringOptions = {};
  let lifetime: string | undefined;
  while (options.remaining > 0) {
    const word = options.keyword();
    if (isTimeUnit(word) && (lifetime ??= word) === word) {
      parsed.expiry = { unit: word, amount: options.next() };
    } else if (!allowed.includes(word)) {
      fail(SYNTAX);
    } else if (word === 'keepttl' || word === 'persist') {
      parsed[word] = (lifetime ??= word) === word || fail(SYNTAX);
    } else if (word === 'nx' || word === 'xx') {
      if ((parsed.presence ??= word) !== word) fail(SYNTAX);
    } else if (word === 'get') {
      parsed.get = true;
    } else {
      if (parsed.presence || (parsed.comparison?.test ?? word) !== word) fail(SYNTAX);
      parsed.comparison = { test: word, operand: options.next() };
    }
  }
  return parsed;
}

export function deadlineOf(
  expiry: Expiry | undefined,
  now: number,
  command: string,
): Int64 | undefined {
  if (!expiry) return undefined;
  const amount = int64(expiry.amount);
  const deadline = amount > 0 ? toDeadline(amount, expiry.unit, now) : undefined;
  return deadline ?? fail(invalidExpireTime(command));
}

/** A missing key equals nothing. */
export function passes({ test, operand }: Comparison, value: StringValue | undefined): boolean {
  const wantsEqual = test.endsWith('eq');
  if (!value) return !wantsEqual;
  if (!test.startsWith('ifd')) return (value.get() === operand) === wantsEqual;
  if (operand.length !== DIGEST_LENGTH)
    fail(`ERR must be exactly ${DIGEST_LENGTH} hexadecimal characters`);
  return (value.digest() === operand.toLowerCase()) === wantsEqual;
}
