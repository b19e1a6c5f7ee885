/** Arguments that count something, and so have a range. */
import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX } from '../../errors.ts';
import { INT64_MAX, INT64_MIN } from '../../numbers/integer.ts';
import { int64, integer, type Options } from '../arguments.ts';

export function atLeast(least: number, text: Bytes, message: string): number {
  const count = integer(text, message);
  return count >= least ? count : fail(message);
}

export const popCount = (text: Bytes): number =>
  atLeast(0, text, 'ERR value is out of range, must be positive');

export const keyCount = (text: Bytes): number =>
  atLeast(1, text, 'ERR numkeys should be greater than 0');

/** A count whose sign carries a meaning of its own. The lowest integer has no opposite. */
export function signedCount(text: Bytes): number {
  const count = int64(text);
  if (count === INT64_MIN)
    fail(`ERR value is out of range, value must between -${INT64_MAX} and ${INT64_MAX}`);
  return Number(count);
}

/** The trailing LIMIT of SINTERCARD and ZINTERCARD, where 0 means none. */
export function parseLimit(options: Options): number {
  let limit = 0;
  while (options.remaining > 0) {
    if (options.keyword() !== 'limit') fail(SYNTAX);
    limit = atLeast(0, options.next(), "ERR LIMIT can't be negative");
  }
  return limit || Infinity;
}
