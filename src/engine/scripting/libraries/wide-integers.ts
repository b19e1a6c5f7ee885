/** C's `long` has 64 bits where Redis runs, and 32 in WebAssembly. These make up the difference. */
import type { Bytes } from '../../bytes.ts';
import { INT64_MIN } from '../../numbers/integer.ts';
import type { Stack } from '../vm/stack.ts';

const CONVERSION = /%%|%([-+ #0]{0,5})(\d{0,2})(?:\.(\d{0,2}))?([a-zA-Z])/g;
const RADIXES: Record<string, number> = { d: 10, i: 10, u: 10, o: 8, x: 16, X: 16 };
const UINT64_MAX = 2n ** 64n - 1n;

/** As x86-64 casts a double: toward zero, and to the lowest integer if it doesn't fit. */
export const toSigned = (value: number): bigint =>
  Math.abs(value) < 2 ** 63 ? BigInt(Math.trunc(value)) : INT64_MIN;

export const toUnsigned = (value: number): bigint =>
  BigInt.asUintN(64, value >= 2 ** 63 ? toSigned(value - 2 ** 63) ^ INT64_MIN : toSigned(value));

function formatInteger(value: number, [flags, width, precision, letter]: string[]): Bytes {
  const isSigned = letter === 'd' || letter === 'i';
  const whole = isSigned ? toSigned(value) : toUnsigned(value);
  const digits = whole
    .toString(RADIXES[letter])
    .replace(/^(-|0$)/, '')
    .padStart(Number(precision ?? 1), '0');

  let prefix = '';
  if (whole < 0n) prefix = '-';
  else if (isSigned) prefix = ['+', ' '].find((flag) => flags.includes(flag)) ?? '';
  else if (flags.includes('#') && whole !== 0n && /x/i.test(letter)) prefix = '0x';
  else if (flags.includes('#') && letter === 'o' && !digits.startsWith('0')) prefix = '0';

  let text = prefix + digits;
  if (flags.includes('-')) text = text.padEnd(Number(width));
  else if (flags.includes('0') && precision === undefined)
    text = prefix + digits.padStart(Number(width) - prefix.length, '0');
  return (letter === 'X' ? text.toUpperCase() : text).padStart(Number(width));
}

/** `string.format`. An integer too wide for C is written here, and passed on as a string. */
export function formatWide(lua: Stack, original: () => number): number {
  let argument = 1;
  const format = lua.checkBytes(1).replace(CONVERSION, (conversion, ...parts: string[]) => {
    if (conversion === '%%') return conversion;
    const value = lua.number(++argument);
    if (!(parts[3] in RADIXES) || (value >= 0 && value < 2 ** 31)) return conversion;
    lua.push(formatInteger(value, parts));
    lua.replace(argument);
    return '%s';
  });
  lua.push(format);
  lua.replace(1);
  return original();
}

/** `string.sub` and `string.byte`. A position too wide for C is brought in, still past the end. */
export function withWidePositions(lua: Stack, original: () => number): number {
  for (const index of [2, 3]) {
    const position = lua.number(index);
    if (Math.abs(position) < 2 ** 31 || !(Math.abs(position) < 2 ** 63)) continue;
    lua.push(Math.sign(position) * 2 ** 30);
    lua.replace(index);
  }
  return original();
}

/** `tonumber`. In any base but ten, C reads an unsigned `long`. */
export function toNumberWide(lua: Stack, original: () => number): number {
  // This C library reads a bare prefix as zero, and Redis's does not.
  if (lua.type(1) === 'string' && /^\s*[+-]?0x\s*$/i.test(lua.bytes(1)!) && lua.isAbsent(2))
    return lua.give(null);
  if (lua.isAbsent(2) || lua.checkInt(2) === 10) return original();
  original();
  if (lua.isAbsent(-1)) return 1;

  const base = lua.checkInt(2);
  const [, sign, digits] = /([+-]?)(\w+)/.exec(lua.checkBytes(1))!;
  let value = 0n;
  for (const digit of base === 16 ? digits.replace(/^0x/i, '') : digits) {
    value = value * BigInt(base) + BigInt(parseInt(digit, base));
    if (value > UINT64_MAX) return lua.give(Number(UINT64_MAX));
  }
  return lua.give(Number(BigInt.asUintN(64, sign === '-' ? -value : value)));
}
