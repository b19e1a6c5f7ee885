/** `struct`: values to and from bytes, laid out by a format such as `>I2c0`. */
import { type Bytes, untilNul } from '../../bytes.ts';
import { COSTS } from '../vm/limits.ts';
import type { Stack } from '../vm/stack.ts';
import { readFloat, readInteger, writeFloat, writeInteger } from './binary.ts';
import { toSigned, toUnsigned } from './wide-integers.ts';

/** A small letter is signed. */
const INTEGERS = { b: 1, B: 1, h: 2, H: 2, i: 4, I: 4, l: 8, L: 8, T: 8 };
const SIZES: Record<string, number | undefined> = { ...INTEGERS, f: 4, d: 8, x: 1, c: 1, s: 0 };
const MAX_INTEGER_SIZE = 32;

interface Field {
  letter: string;
  size: number;
  /** How many bytes to skip at this offset, so that the field is aligned. */
  padding: (offset: number) => number;
  /** Turns highest-first bytes into the format's order, and back. */
  order: (bytes: Bytes) => Bytes;
}

function* fieldsOf(lua: Stack): Generator<Field> {
  let isBigEndian = false;
  let alignment = 1;
  for (const [option] of untilNul(lua.checkBytes(1)).matchAll(/[iIc!]\d+|[^ ]/g)) {
    lua.machine.spend(COSTS.tableEntry);
    const [letter] = option;
    const given = option.length > 1 ? Number(option.slice(1)) : undefined;
    if (given !== undefined && given >= 2 ** 31) lua.fail('integral size overflow');

    if (letter === '>' || letter === '<') isBigEndian = letter === '>';
    else if (letter === '!') {
      alignment = given ?? 8;
      if (!Number.isInteger(Math.log2(alignment)))
        lua.fail(`alignment ${alignment} is not a power of 2`);
    } else {
      const size =
        given ?? SIZES[letter] ?? lua.failArgument(1, `invalid format option '${letter}'`);
      if (letter !== 'c' && size > MAX_INTEGER_SIZE)
        lua.fail(`integral size ${size} is larger than limit of ${MAX_INTEGER_SIZE}`);
      const boundary = letter === 'c' || size === 0 ? 1 : Math.min(size, alignment);
      yield {
        letter,
        size,
        padding: (offset) => (boundary - (offset & (boundary - 1))) & (boundary - 1),
        order: (bytes) => (isBigEndian ? bytes : bytes.split('').reverse().join('')),
      };
    }
  }
}

function packField(lua: Stack, index: number, { letter, size, order }: Field): Bytes {
  if (letter === 'f' || letter === 'd') return order(writeFloat(lua.checkNumber(index), size));
  if (letter in INTEGERS) {
    const value = lua.checkNumber(index);
    const bits = value < 0 ? BigInt.asUintN(64, toSigned(value)) : toUnsigned(value);
    return order(writeInteger(bits, size));
  }
  const text = lua.checkBytes(index);
  if (letter === 's') return `${text}\0`;
  if (text.length < size) lua.failArgument(index + 1, 'string too short');
  return size === 0 ? text : text.slice(0, size);
}

function pack(lua: Stack): number {
  let packed = '';
  let index = 2;
  lua.checkBytes(1);
  // The C library marks the end of its arguments so, which shows in the error for a missing one.
  lua.push(null);
  for (const field of fieldsOf(lua)) {
    packed += '\0'.repeat(field.padding(packed.length));
    packed += field.letter === 'x' ? '\0' : packField(lua, index++, field);
  }
  return lua.give(packed);
}

/** Gives the values, and then the position at which it stopped. */
function unpack(lua: Stack): number {
  const format = lua.checkBytes(1);
  const data = lua.checkBytes(2);
  let offset = lua.isAbsent(3) ? 0 : Math.trunc(lua.checkNumber(3)) - 1;
  if (offset === -1) lua.failArgument(3, 'offset must be 1 or greater');
  const base = lua.top;
  function take(size: number): Bytes {
    if (!(offset >= 0 && size >= 0 && offset + size <= data.length))
      lua.failArgument(2, 'data string too short');
    return data.slice(offset, (offset += size));
  }

  if (format.trim() !== '') take(0);
  for (const { letter, size, padding, order } of fieldsOf(lua)) {
    offset += padding(offset);
    const bytes = take(size);
    if (!lua.reserve()) lua.fail('stack overflow (too many results)');
    if (letter === 'f' || letter === 'd') lua.push(readFloat(order(bytes)));
    else if (letter in INTEGERS) lua.push(readInteger(order(bytes), letter >= 'a'));
    else if (letter === 's') {
      const end = data.indexOf('\0', offset);
      if (end === -1) lua.fail('unfinished string in data');
      lua.push(take(end + 1 - offset).slice(0, -1));
    } else if (letter === 'c' && size === 0) {
      if (lua.top === base || !lua.isNumeric(-1)) lua.fail("format 'c0' needs a previous size");
      lua.push(take(Number(toUnsigned(lua.number(-1)))));
      lua.replace(-2);
    } else if (letter === 'c') lua.push(bytes);
  }
  lua.push(offset + 1);
  return lua.top - base;
}

function measure(lua: Stack): number {
  let total = 0;
  for (const { letter, size, padding } of fieldsOf(lua)) {
    if (letter === 's') lua.failArgument(1, "option 's' has no fixed size");
    if (letter === 'c' && size === 0) lua.failArgument(1, "option 'c0' has no fixed size");
    total += padding(total) + size;
  }
  return lua.give(total);
}

export const STRUCT = { pack, unpack, size: measure };
