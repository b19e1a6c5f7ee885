import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX } from '../../errors.ts';
import type { Client } from '../../server/client.ts';
import { countOnes, readBit, writeBit } from '../../structures/bits.ts';
import { ByteBuffer } from '../../structures/byte-buffer.ts';
import { BitmapValue } from '../../values/string.ts';
import { integer } from '../arguments.ts';
import { family, FIRST_KEY } from '../command.ts';

const BAD_OFFSET = 'ERR bit offset is not an integer or out of range';
const BAD_BIT = 'ERR bit is not an integer or out of range';
/** A string holds at most 512 MB. */
const MAX_BITS = 2 ** 32;

const OPERATIONS = new Map<string, (bytes: number[]) => number>([
  ['and', (bytes) => bytes.reduce((a, b) => a & b)],
  ['or', (bytes) => bytes.reduce((a, b) => a | b)],
  ['xor', (bytes) => bytes.reduce((a, b) => a ^ b)],
  ['not', ([byte]) => ~byte],
]);

function bitOffset(text: Bytes): number {
  const offset = integer(text, BAD_OFFSET);
  return offset >= 0 && offset < MAX_BITS ? offset : fail(BAD_OFFSET);
}

function bitsPerUnit(unit = 'byte'): number {
  if (unit.toLowerCase() === 'bit') return 1;
  return unit.toLowerCase() === 'byte' ? 8 : fail(SYNTAX);
}

function bitCount({ db, runtime }: Client, [key, ...range]: Bytes[]): number {
  if (range.length === 1 || range.length > 3) fail(SYNTAX);
  const start = integer(range[0] ?? '0');
  const end = integer(range[1] ?? '-1');
  const unit = bitsPerUnit(range[2]);

  const value = db.get(key, 'string');
  if (!value || (start < 0 && end < 0 && start > end)) return 0;
  // Unlike a list index, an end that falls before the string is moved to its first unit.
  const units = (value.size * 8) / unit;
  const resolve = (index: number) => Math.max(index < 0 ? units + index : index, 0);
  const first = resolve(start) * unit;
  const last = Math.min(resolve(end) + 1, units) * unit - 1;
  if (first > last) return 0;

  runtime.tracer?.report(value, { kind: 'bits.read', first, last });
  return countOnes(value.bytes(), first, last);
}

function bitOperation({ db, runtime }: Client, [name, destination, ...keys]: Bytes[]): number {
  const operation = OPERATIONS.get(name.toLowerCase()) ?? fail(SYNTAX);
  if (name.toLowerCase() === 'not' && keys.length !== 1) {
    fail('ERR BITOP NOT must be called with a single source key.');
  }
  const sources = keys.map((key) => db.get(key, 'string')?.bytes() ?? new Uint8Array());

  // A shorter source counts as padded with zero bytes.
  const size = sources.reduce((longest, source) => Math.max(longest, source.length), 0);
  const buffer = new ByteBuffer(runtime, size);
  for (let index = 0; index < size; index++) {
    buffer.bytes[index] = operation(sources.map((source) => source[index] ?? 0));
  }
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
      const value = db.get(key, 'string') ?? db.add(key, new BitmapValue(new ByteBuffer(runtime)));

      const oldSize = value.size;
      const buffer = value.edit(runtime, (offset >>> 3) + 1);
      const oldBit = readBit(buffer.bytes, offset);
      buffer.overwrite(offset >>> 3, 1);
      writeBit(buffer.bytes, offset, bit);
      runtime.tracer?.report(value, { kind: 'bits.write', first: offset, last: offset });
      if (oldBit !== bit || buffer.size !== oldSize) db.changed(key, value, 'setbit');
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
      const value = db.get(key, 'string');
      if (!value) return 0;
      runtime.tracer?.report(value, { kind: 'bits.read', first: offset, last: offset });
      return readBit(value.bytes(offset >>> 3, (offset >>> 3) + 1), offset & 7);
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
  BITOP: {
    syntax: '<AND | OR | XOR | NOT> destkey key [key ...]',
    summary: 'Combines strings bit by bit, and stores the result.',
    complexity: 'O(N) for N bytes',
    arity: -4,
    flags: ['write', 'denyoom'],
    keys: { first: 2, last: -1, step: 1 },
    run: bitOperation,
  },
});
