/** Numbers, sizes and bytes as the page writes them, in either language. */
import type { Bytes } from '../engine/bytes.ts';
import { escapeBytes } from '../engine/protocol/quote.ts';

export { formatDouble as score } from '../engine/numbers/double.ts';

const GROUPED = new Intl.NumberFormat('en');

export const count = (number: number): string => GROUPED.format(number);

/** UTF-8 characters stand as themselves, and any other byte as an escape. */
export const readable = (bytes: Bytes): string => (bytes === '' ? '""' : escapeBytes(bytes, true));

export const binary = (number: number, digits: number): string =>
  number.toString(2).padStart(digits, '0');

const threeDigits = (number: number): string => String(Number(number.toPrecision(3)));

export function size(bytes: number): string {
  if (bytes < 10_000) return `${count(bytes)} B`;
  return bytes < 999_500 ? `${threeDigits(bytes / 1e3)} kB` : `${threeDigits(bytes / 1e6)} MB`;
}

export function distance(metres: number): string {
  if (metres < 1) return `${threeDigits(metres * 100)} cm`;
  return metres < 999.5
    ? `${threeDigits(metres)} m`
    : `${count(Number(threeDigits(metres / 1000)))} km`;
}

const UNITS = [
  ['d', 86_400],
  ['h', 3600],
  ['m', 60],
  ['s', 1],
] as const;

/** The two largest units, as in `2h 5m`. Seconds are rounded as TTL rounds them. */
export function duration(milliseconds: number): string {
  if (milliseconds < 1000) return `${Math.max(milliseconds, 0)}ms`;
  let left = Math.round(milliseconds / 1000);
  const parts = UNITS.map(([unit, seconds]) => {
    const whole = Math.floor(left / seconds);
    left -= whole * seconds;
    return whole > 0 ? `${whole}${unit}` : '';
  });
  const first = parts.findIndex(Boolean);
  return parts
    .slice(first, first + 2)
    .join(' ')
    .trim();
}

export const classes = (...names: (string | false | undefined)[]): string =>
  names.filter(Boolean).join(' ');
