import type { Bytes } from '../bytes.ts';
import { DECIMAL, readFraction, scaled, toBinary, toFixed } from './fraction.ts';
import { decompose, grisu } from './grisu.ts';
import { ALWAYS_EXACT_DIGITS, readDigits } from './integer.ts';

const NONZERO_DIGITS = /^[+-]?(0x[0.]*[1-9a-f]|[0.]*[1-9])/i;

/** What C's `strtod` makes of a whole text. Overflow gives infinity; NaN is never accepted. */
export function readDouble(text: Bytes): number | undefined {
  const whole = text.length <= ALWAYS_EXACT_DIGITS ? readDigits(text, 0) : undefined;
  if (whole !== undefined) return whole;
  if (text === '+inf' || text === '-inf') return text === '+inf' ? Infinity : -Infinity;
  if (DECIMAL.test(text)) return Number(text);
  const exact = readFraction(text);
  if (!exact) return undefined;
  if (exact.bottom === 0n) return Number(exact.top) * Infinity;
  if (exact.top === 0n) return text.startsWith('-') ? -0 : 0;
  const { significand, exponent } = toBinary(exact, 53, -1074);
  return Number(significand) * 2 ** exponent;
}

/** Redis reads up to 19 digits, times a power of ten that its table has, with no check of the range. */
function takesShortcut(text: Bytes): boolean {
  const match = DECIMAL.exec(text);
  if (!match) return false;
  const [, , whole, part = '', exponent = '0'] = match as (string | undefined)[];
  const power = Number(exponent) - part.length;
  return (whole + part).replace(/^0+/, '').length <= 19 && power >= -342 && power <= 308;
}

/** A score: like `readDouble`, but most numbers too large or too small to hold are refused. */
export function parseDouble(text: Bytes): number | undefined {
  const value = readDouble(text);
  const outOfRange = (value === 0 || !Number.isFinite(value)) && NONZERO_DIGITS.test(text);
  return outOfRange && !takesShortcut(text) ? undefined : value;
}

/** A double as Redis prints it, which is not always as JavaScript does. */
export function formatDouble(value: number): Bytes {
  if (Number.isSafeInteger(value)) return Object.is(value, -0) ? '-0' : String(value);
  if (Number.isNaN(value)) return 'nan';
  if (value < 0) return `-${formatDouble(-value)}`;
  if (value === Infinity) return 'inf';
  if (Number.isInteger(value) && value <= 2 ** 62) return BigInt(value).toString();

  const { digits, exponent } = grisu(value);
  return placePoint(digits, exponent + digits.length - 1);
}

/** A double with a fixed number of decimals, as C's `%f` prints it. */
export function formatFixed(value: number, decimals: number): Bytes {
  if (value < 0 || Object.is(value, -0)) return `-${formatFixed(-value, decimals)}`;
  if (!Number.isFinite(value)) return formatDouble(value);
  const { significand, exponent } = decompose(value);
  return toFixed(scaled(significand, 2n, exponent), decimals);
}

/** Writes d.ddd × 10^exponent in plain notation where Redis would, else in scientific notation. */
function placePoint(digits: string, exponent: number): string {
  const decimals = digits.length - 1 - exponent;
  if (decimals <= 0 && decimals >= -7) return digits + '0'.repeat(-decimals);
  if (decimals > 0 && (decimals <= 6 || Math.abs(exponent) <= 3)) {
    const padded = digits.padStart(decimals + 1, '0');
    return `${padded.slice(0, -decimals)}.${padded.slice(-decimals)}`;
  }
  const fraction = digits.length > 1 ? `.${digits.slice(1)}` : '';
  return `${digits[0]}${fraction}e${exponent < 0 ? '-' : '+'}${Math.abs(exponent)}`;
}
