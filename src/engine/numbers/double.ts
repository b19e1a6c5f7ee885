import type { Bytes } from '../bytes.ts';

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const HEXADECIMAL = /^([+-]?)0x(?=\.?[\da-f])([\da-f]*)\.?([\da-f]*)(?:p([+-]?\d+))?$/i;
const INFINITY = /^[+-]?inf(inity)?$/i;
const NONZERO_DIGITS = /^[+-]?(0x[0.]*[1-9a-f]|[0.]*[1-9])/i;

/** What C's `strtod` makes of a whole text. Overflow gives infinity; NaN is never accepted. */
export function readDouble(text: Bytes): number | undefined {
  if (DECIMAL.test(text)) return Number(text);
  if (INFINITY.test(text)) return text.startsWith('-') ? -Infinity : Infinity;

  const match = HEXADECIMAL.exec(text);
  if (!match) return undefined;
  const [, sign, whole, fraction, exponent = '0'] = match;
  const digits = Number(BigInt(`0x${whole}${fraction}`));
  const magnitude = digits === 0 ? 0 : digits * 2 ** (Number(exponent) - 4 * fraction.length);
  return sign === '-' ? -magnitude : magnitude;
}

/** A score: like `readDouble`, but a number too large or too small to hold is refused. */
export function parseDouble(text: Bytes): number | undefined {
  const value = readDouble(text);
  const outOfRange = (value === 0 || !Number.isFinite(value)) && NONZERO_DIGITS.test(text);
  return outOfRange ? undefined : value;
}

/** A double as Redis prints it, which is not always as JavaScript does. */
export function formatDouble(value: number): Bytes {
  if (Number.isSafeInteger(value)) return Object.is(value, -0) ? '-0' : String(value);
  if (Number.isNaN(value)) return 'nan';
  if (value < 0) return `-${formatDouble(-value)}`;
  if (value === Infinity) return 'inf';
  if (Number.isInteger(value) && value <= 2 ** 62) return BigInt(value).toString();

  const [mantissa, exponent] = value.toExponential().split('e');
  return placePoint(mantissa.replace('.', ''), Number(exponent));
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
