/**
 * The arithmetic of INCRBYFLOAT. Redis uses x86's 80-bit `long double`, whose 64-bit significand is
 * why 0.1 + 0.2 gives 0.3 there. Each operand and each sum is an exact fraction, rounded to that.
 */
import type { Bytes } from '../bytes.ts';
import { bitLength, type Fraction, readFraction, scaled, toBinary, toFixed } from './fraction.ts';

export type LongDouble = Fraction;

const SIGNIFICAND_BITS = 64;
const LOWEST_EXPONENT = -16445;
const OVERFLOW_BITS = 16384;
const LONGEST_TEXT = 5119;

export const LARGEST = scaled(
  2n ** BigInt(SIGNIFICAND_BITS) - 1n,
  2n,
  OVERFLOW_BITS - SIGNIFICAND_BITS,
);

export const negate = ({ top, bottom }: LongDouble): LongDouble => ({ top: -top, bottom });
export const isInfinite = (value: LongDouble): boolean => value.bottom === 0n;

function round(exact: Fraction): LongDouble {
  if (isInfinite(exact)) return exact;
  const { significand, exponent } = toBinary(exact, SIGNIFICAND_BITS, LOWEST_EXPONENT);
  const overflows = significand !== 0n && bitLength(significand) + exponent > OVERFLOW_BITS;
  return overflows ? { top: significand, bottom: 0n } : scaled(significand, 2n, exponent);
}

/** Accepts `inf`, but not a number that is too large or too small to hold. */
export function parseLongDouble(text: Bytes): LongDouble | undefined {
  const exact = text.length > LONGEST_TEXT ? undefined : readFraction(text);
  if (!exact) return undefined;
  const value = round(exact);
  const isLost = isInfinite(value) !== isInfinite(exact) || (value.top === 0n && exact.top !== 0n);
  return isLost ? undefined : value;
}

/** Where C would give NaN, the result is infinite too. */
export const addLongDouble = (a: LongDouble, b: LongDouble): LongDouble =>
  round({ top: a.top * b.bottom + b.top * a.bottom, bottom: a.bottom * b.bottom });

export const multiplyLongDouble = ({ top, bottom }: LongDouble, factor: bigint): LongDouble =>
  round({ top: top * factor, bottom });

/** Seventeen decimals, less any zeros at the end. The value must be finite. */
export function formatLongDouble(value: LongDouble): Bytes {
  const text = toFixed(value, 17).replace(/\.?0{0,17}$/, '');
  return text === '-0' ? '0' : text;
}

/** The text that an increment leaves, or undefined if the sum would be infinite or NaN. */
export function formatSum(a: LongDouble, b: LongDouble): Bytes | undefined {
  const sum = addLongDouble(a, b);
  return isInfinite(sum) ? undefined : formatLongDouble(sum);
}
