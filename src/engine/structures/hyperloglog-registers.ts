/** Reading a HyperLogLog's bytes, whichever encoding they are in. */
import { fromArray } from '../bytes.ts';
import { readDense } from './hyperloglog-dense.ts';
import {
  CACHE_OFFSET,
  DENSE_SIZE,
  type Encoding,
  ENCODING_OFFSET,
  ENCODINGS,
  HEADER_SIZE,
  MAGIC,
  REGISTER_COUNT,
  STALE,
} from './hyperloglog-layout.ts';
import { opcodesIn } from './hyperloglog-sparse.ts';

/** Undefined if the header is not that of a HyperLogLog. Opcodes are checked only as they are read. */
export function encodingOf(header: Uint8Array, size: number): Encoding | undefined {
  if (size < HEADER_SIZE || fromArray(header, 0, MAGIC.length) !== MAGIC) return undefined;
  const encoding = ENCODINGS.at(header[ENCODING_OFFSET]);
  return encoding === 'dense' && size !== DENSE_SIZE ? undefined : encoding;
}

export function cacheOf(bytes: Uint8Array): { count: bigint; isStale: boolean } {
  const stored = new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(CACHE_OFFSET, true);
  return { count: BigInt.asUintN(63, stored), isStale: (bytes[STALE.offset] & STALE.bit) !== 0 };
}

/**
 * Raises each of `registers`, a byte apiece, to what this HyperLogLog holds there. That is all there
 * is to a union. Tells whether the runs added up, as they do unless the string was tampered with.
 */
export function mergeInto(registers: Uint8Array, bytes: Uint8Array): boolean {
  if (ENCODINGS[bytes[ENCODING_OFFSET]] === 'dense') {
    for (let register = 0; register < REGISTER_COUNT; register++)
      registers[register] = Math.max(registers[register], readDense(bytes, register));
    return true;
  }

  let end = 0;
  for (const { first, length, rank } of opcodesIn(bytes)) {
    end = first + length;
    if (end > REGISTER_COUNT) break;
    for (let register = first; rank > 0 && register < end; register++)
      registers[register] = Math.max(registers[register], rank);
  }
  return end === REGISTER_COUNT;
}
