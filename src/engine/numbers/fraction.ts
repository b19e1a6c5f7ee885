/** Exact fractions, and rounding them to binary floating point of any precision. */
import type { Bytes } from '../bytes.ts';

/** `bottom` is never negative. A `bottom` of 0 makes an infinity. */
export interface Fraction {
  top: bigint;
  bottom: bigint;
}

export const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i;
const HEXADECIMAL = /^([+-]?)0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?(?:p([+-]?\d+))?$/i;
const INFINITY = /^([+-]?)inf(?:inity)?$/i;
/** Any number with an exponent beyond this overflows or vanishes, so it need not be worked out. */
const HOPELESS_EXPONENT = 50_000;

export const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);
export const bitLength = (value: bigint): number => magnitude(value).toString(2).length;

/** `digits` × `base` ^ `exponent`. */
export function scaled(digits: bigint, base: bigint, exponent: number): Fraction {
  const power = base ** BigInt(Math.min(Math.abs(exponent), HOPELESS_EXPONENT));
  return exponent < 0 ? { top: digits, bottom: power } : { top: digits * power, bottom: 1n };
}

/** The value of a whole text, in the forms that C's `strtod` reads. NaN is not one of them. */
export function readFraction(text: Bytes): Fraction | undefined {
  const decimal = DECIMAL.exec(text);
  const match = decimal ?? HEXADECIMAL.exec(text) ?? INFINITY.exec(text);
  if (!match) return undefined;
  const [, minus, whole, part = '', exponent = '0'] = match as (string | undefined)[];
  const sign = minus === '-' ? -1n : 1n;
  if (whole === undefined) return { top: sign, bottom: 0n };
  return decimal
    ? scaled(sign * BigInt(whole + part), 10n, Number(exponent) - part.length)
    : scaled(sign * BigInt(`0x${whole}${part}`), 2n, Number(exponent) - 4 * part.length);
}

/** To the nearest whole number, and to the even one on a tie. */
export function roundedQuotient(top: bigint, bottom: bigint): bigint {
  if (top < 0n) return -roundedQuotient(-top, bottom);
  const quotient = top / bottom;
  const excess = 2n * (top % bottom) - bottom;
  return excess > 0n || (excess === 0n && quotient % 2n === 1n) ? quotient + 1n : quotient;
}

/** The nearest `significand` × 2 ^ `exponent` with this many bits, or fewer at the lowest exponent. */
export function toBinary(
  { top, bottom }: Fraction,
  bits: number,
  lowestExponent = -Infinity,
): { significand: bigint; exponent: number } {
  const over = (exponent: number): [bigint, bigint] =>
    exponent < 0 ? [top << BigInt(-exponent), bottom] : [top, bottom << BigInt(exponent)];
  const gap = bitLength(top) - bitLength(bottom);
  const [alignedTop, alignedBottom] = over(gap);
  const wholeBits = magnitude(alignedTop) >= alignedBottom ? gap + 1 : gap;
  const exponent = Math.max(wholeBits - bits, lowestExponent);
  return { significand: roundedQuotient(...over(exponent)), exponent };
}

/** As C's `%.*f` prints it. JavaScript's `toFixed` rounds ties another way, and gives up at 1e21. */
export function toFixed({ top, bottom }: Fraction, decimals: number): string {
  const rounded = roundedQuotient(magnitude(top) * 10n ** BigInt(decimals), bottom);
  const digits = String(rounded).padStart(decimals + 1, '0');
  return `${top < 0n ? '-' : ''}${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}
