/** The ways in which commands state a moment. */
import type { Bytes } from '../bytes.ts';
import { fail } from '../errors.ts';
import { addInt64, INT64_MAX, type Int64, narrow } from '../numbers/integer.ts';
import { multiplyLongDouble } from '../numbers/long-double.ts';
import { longDouble } from './arguments.ts';

const TIME_UNITS = {
  ex: { inSeconds: true, fromNow: true },
  px: { inSeconds: false, fromNow: true },
  exat: { inSeconds: true, fromNow: false },
  pxat: { inSeconds: false, fromNow: false },
};

export type TimeUnit = keyof typeof TIME_UNITS;

export const isTimeUnit = (word: string): word is TimeUnit => Object.hasOwn(TIME_UNITS, word);

function inMilliseconds(seconds: Int64): Int64 | undefined {
  const rough = Number(seconds) * 1000;
  return Number.isSafeInteger(rough) ? rough : narrow(BigInt(seconds) * 1000n);
}

/** Milliseconds since 1970, or undefined if that overflows 64 bits. */
export function toDeadline(amount: Int64, unit: TimeUnit, now: number): Int64 | undefined {
  const { inSeconds, fromNow } = TIME_UNITS[unit];
  const milliseconds = inSeconds ? inMilliseconds(amount) : amount;
  return milliseconds !== undefined && fromNow ? addInt64(milliseconds, now) : milliseconds;
}

/** A deadline in the given unit. Seconds are rounded to the nearest. */
export function fromDeadline(deadline: Int64, unit: TimeUnit, now: number): Int64 {
  const { inSeconds, fromNow } = TIME_UNITS[unit];
  const milliseconds = addInt64(deadline, fromNow ? -now : 0)!;
  if (!inSeconds) return milliseconds;
  return milliseconds < 2 ** 48
    ? Math.trunc((Number(milliseconds) + 500) / 1000) + 0
    : narrow((BigInt(milliseconds) + 500n) / 1000n)!;
}

/** When a blocking command gives up. A timeout of 0 seconds means never. */
export function blockingDeadline(timeout: Bytes, now: number): number {
  const seconds = longDouble(timeout, 'ERR timeout is not a float or out of range');
  const { top, bottom } = multiplyLongDouble(seconds, 1000n);
  // Rounded up, so that the shortest of waits does not become one without end.
  if (top < 0n && top <= -bottom) fail('ERR timeout is negative');
  if (top <= 0n) return Infinity;
  if (top > (INT64_MAX - BigInt(now)) * bottom) fail('ERR timeout is out of range');
  return now + Number((top + bottom - 1n) / bottom);
}
