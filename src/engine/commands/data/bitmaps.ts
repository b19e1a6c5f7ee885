import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX } from '../../errors.ts';
import type { Int64 } from '../../numbers/integer.ts';
import type { Client } from '../../server/client.ts';
import { AS_READER, type Database } from '../../server/database.ts';
import { byteOf, countOnes, findBit, readBit, writeBit } from '../../structures/bits.ts';
import { ByteBuffer } from '../../structures/byte-buffer.ts';
import { BitmapValue, LONGEST_STRING, type StringValue } from '../../values/string.ts';
import { int64, integer, keywordOf } from '../arguments.ts';
import { family, FIRST_KEY } from '../command.ts';
import { stringRange } from './strings.ts';

const BAD_OFFSET = 'ERR bit offset is not an integer or out of range';
const BAD_BIT = 'ERR bit is not an integer or out of range';

/**
 * Each makes a byte of the result. Of the sources after the first, it is told the bits that are 1 in
 * `all`, in `any`, in an `odd` number of them, and in `several`.
 */
type Operation = (first: number, all: number, any: number, odd: number, several: number) => number;

const OPERATIONS = new Map<string, Operation>([
  ['and', (first, all) => first & all],
  ['or', (first, _all, any) => first | any],
  ['xor', (first, _all, _any, odd) => first ^ odd],
  ['not', (first) => ~first],
  ['diff', (first, _all, any) => first & ~any],
  ['diff1', (first, _all, any) => ~first & any],
  ['andor', (first, _all, any) => first & any],
  ['one', (first, _all, any, _odd, several) => (first ^ any) & ~several],
]);

/** A shorter source counts as padded with zero bytes. */
function combine(operation: Operation, [first, ...others]: Uint8Array[], result: Uint8Array): void {
  for (let index = 0; index < result.length; index++) {
    let all = 0xff;
    let any = 0;
    let odd = 0;
    let several = 0;
    for (const other of others) {
      const byte = index < other.length ? other[index] : 0;
      several |= any & byte;
      all &= byte;
      any |= byte;
      odd ^= byte;
    }
    result[index] = operation(index < first.length ? first[index] : 0, all, any, odd, several);
  }
}

export function bitOffset(text: Bytes, bitsPerStep = 1): number {
  const offset = integer(text, BAD_OFFSET) * bitsPerStep;
  return offset >= 0 && byteOf(offset) < LONGEST_STRING ? offset : fail(BAD_OFFSET);
}

/** The string at a key, made or grown so that it holds `lastBit`. */
export function bitmapToWrite(
  db: Database,
  key: Bytes,
  lastBit: number,
): { value: StringValue; buffer: ByteBuffer; hasGrown: boolean } {
  const size = byteOf(lastBit) + 1;
  const existing = db.get(key, 'string');
  db.server.capacity?.claimPadding(existing?.size ?? 0, size);
  const hasGrown = !existing || existing.size < size;
  const value = existing ?? db.add(key, new BitmapValue(new ByteBuffer(db.runtime, size)));
  const wasRaw = value.encoding === 'raw';
  const buffer = value.edit(db.runtime, size);
  // Even if no bit then changes, the value moves out of its key's allocation, or away from an argument.
  if (!wasRaw || db.server.turn?.shared) db.update(key, value);
  return { value, buffer, hasGrown };
}

function bitsPerUnit(unit = 'byte'): number {
  if (keywordOf(unit) === 'bit') return 1;
  return keywordOf(unit) === 'byte' ? 8 : fail(SYNTAX);
}

function bitRange(
  value: StringValue,
  start: Int64,
  end: Int64,
  unit: number,
): { first: number; last: number } {
  const { first, last } = stringRange(start, end, (value.size * 8) / unit);
  return { first: first * unit, last: (last + 1) * unit - 1 };
}

function bitCount({ db, runtime }: Client, [key, ...range]: Bytes[]): number {
  if (range.length === 1 || range.length > 3) fail(SYNTAX);
  const start = int64(range[0] ?? '0');
  const end = int64(range[1] ?? '-1');
  const unit = bitsPerUnit(range[2]);

  const value = db.get(key, 'string');
  if (!value || (start < 0 && start > end)) return 0;
  const { first, last } = bitRange(value, start, end, unit);
  if (first > last) return 0;

  runtime.tracer?.report(value, { kind: 'bits.read', first, last });
  return countOnes(value.bytes(), first, last);
}

function bitPosition({ db, runtime }: Client, [key, bitText, ...range]: Bytes[]): number {
  const bit = integer(bitText);
  if (bit !== 0 && bit !== 1) fail('ERR The bit argument must be 1 or 0.');
  if (range.length > 3) fail(SYNTAX);
  const start = int64(range[0] ?? '0');
  const unit = bitsPerUnit(range[2]);
  const end = int64(range[1] ?? '-1');

  const value = db.get(key, 'string');
  if (!value) return bit === 0 ? 0 : -1;
  const { first, last } = bitRange(value, start, end, unit);
  if (first > last) return -1;

  const found = findBit(value.bytes(), bit, first, last);
  runtime.tracer?.report(value, { kind: 'bits.read', first, last: found ?? last });
  // Unless an end was given, the string counts as followed by zeros.
  return found ?? (bit === 0 && range.length < 2 ? last + 1 : -1);
}

function bitOperation({ db, runtime }: Client, [word, destination, ...keys]: Bytes[]): number {
  const name = keywordOf(word);
  const operation = OPERATIONS.get(name) ?? fail(SYNTAX);
  if (name === 'not' && keys.length > 1)
    fail('ERR BITOP NOT must be called with a single source key.');
  if (['diff', 'diff1', 'andor'].includes(name) && keys.length < 2)
    fail(`ERR BITOP ${name.toUpperCase()} must be called with at least two source keys.`);
  const sources = keys.map((key) => {
    const value = db.get(key, 'string', AS_READER);
    if (value)
      runtime.tracer?.report(value, { kind: 'bits.read', first: 0, last: value.size * 8 - 1 });
    return value?.bytes() ?? new Uint8Array();
  });

  const size = sources.reduce((longest, source) => Math.max(longest, source.length), 0);
  const buffer = new ByteBuffer(runtime, size);
  combine(operation, sources, buffer.bytes);
  const result = new BitmapValue(buffer);
  runtime.tracer?.report(result, { kind: 'bits.write', first: 0, last: size * 8 - 1 });
  return db.store(destination, result, 'set');
}

export const bitmapCommands = family('bitmap', {
  SETBIT: {
    syntax: 'key offset value',
    summary:
      'Sets one bit of a string to 0 or 1, growing the string to reach it, and returns the old bit.',
    complexity: 'O(1)',
    arity: 4,
    flags: ['write', 'denyoom'],
    keys: FIRST_KEY,
    run({ db, runtime }, [key, offsetText, bitText]) {
      const offset = bitOffset(offsetText);
      const bit = bitText === '0' || bitText === '1' ? Number(bitText) : fail(BAD_BIT);
      const { value, buffer, hasGrown } = bitmapToWrite(db, key, offset);
      const oldBit = readBit(buffer.bytes, offset);
      writeBit(buffer, offset, bit);
      runtime.tracer?.report(value, { kind: 'bits.write', first: offset, last: offset });
      if (oldBit !== bit || hasGrown) db.changed(key, value, 'setbit');
      return oldBit;
    },
  },
  GETBIT: {
    syntax: 'key offset',
    summary: 'Reads one bit of a string. Bits past the end are 0.',
    complexity: 'O(1)',
    arity: 3,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run({ db, runtime }, [key, offsetText]) {
      const offset = bitOffset(offsetText);
      return db.get(key, 'string')?.readBit(runtime, offset) ?? 0;
    },
  },
  BITCOUNT: {
    syntax: 'key [start end [BYTE | BIT]]',
    summary: 'Counts the bits that are 1, in a whole string or a part of it.',
    complexity: 'O(N) for N bytes',
    arity: -2,
    flags: ['readonly'],
    keys: FIRST_KEY,
    run: bitCount,
  },
  BITPOS: {
    syntax: 'key bit [start [end [BYTE | BIT]]]',
    summary: 'Finds the first bit that is 1, or the first that is 0.',
    complexity: 'O(N) for N bytes',
    arity: -3,
    flags: ['readonly'],
    keys: FIRST_KEY,
    run: bitPosition,
  },
  BITOP: {
    syntax: '<AND | OR | XOR | NOT | DIFF | DIFF1 | ANDOR | ONE> destkey key [key ...]',
    summary: 'Combines strings bit by bit, and stores the result.',
    complexity: 'O(N) for N bytes',
    arity: -4,
    flags: ['write', 'denyoom'],
    keys: { first: 2, last: -1, step: 1 },
    run: bitOperation,
  },
});
