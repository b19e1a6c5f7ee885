import type { Bytes } from '../bytes.ts';

/** A signed 64-bit integer: a `number` while that is exact, and a `bigint` only beyond. */
export type Int64 = number | bigint;

export const INT64_MAX = 2n ** 63n - 1n;
export const INT64_MIN = -(2n ** 63n);

const MINUS = 45;
const ZERO = 48;
export const ALWAYS_EXACT_DIGITS = 15;

/** The Int64 for a bigint, or undefined if it does not fit in 64 bits. */
export function narrow(value: bigint): Int64 | undefined {
  if (value < INT64_MIN || value > INT64_MAX) return undefined;
  const number = Number(value);
  return Number.isSafeInteger(number) ? number : value;
}

/** The number that a text's digits make, from `start` on. Undefined if it has none, or anything else. */
export function readDigits(text: Bytes, start: number): number | undefined {
  let value = 0;
  for (let index = start; index < text.length; index++) {
    const digit = text.charCodeAt(index) - ZERO;
    if (digit < 0 || digit > 9) return undefined;
    value = value * 10 + digit;
  }
  return start < text.length ? value : undefined;
}

/** Accepts only text that would print back the same: no `+1`, `007`, `-0` or spaces. */
export function parseInt64(text: Bytes): Int64 | undefined {
  const start = text.charCodeAt(0) === MINUS ? 1 : 0;
  const digits = text.length - start;
  if (digits === 0 || digits > 19) return undefined;
  if (text.charCodeAt(start) === ZERO) return text.length === 1 ? 0 : undefined;

  const magnitude = readDigits(text, start);
  if (magnitude === undefined) return undefined;
  if (digits > ALWAYS_EXACT_DIGITS) return narrow(BigInt(text));
  return start === 1 ? -magnitude : magnitude;
}

/** The sum, or undefined on overflow. */
export function addInt64(a: Int64, b: Int64): Int64 | undefined {
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a + b)) return a + b;
  return narrow(BigInt(a) + BigInt(b));
}
