/**
 * A bitmap is an ordinary string, read as bits. Offsets run left to right, so offset 0 is the
 * *highest* bit of byte 0: setting offsets 1, 3, 4 and 7 gives 01011001, or 0x59.
 */
import type { ByteBuffer } from './byte-buffer.ts';

export const byteOf = (offset: number): number => Math.floor(offset / 8);
const maskFor = (offset: number): number => 0x80 >> (offset & 7);

/** Up to this many, a view of them as words costs more than it saves. */
const FEW_BYTES = 64;

/** Bits past the end read as 0. */
export function readBit(bytes: Uint8Array, offset: number): number {
  return bytes[byteOf(offset)] & maskFor(offset) ? 1 : 0;
}

export function writeBit(buffer: ByteBuffer, offset: number, bit: number): void {
  const index = byteOf(offset);
  buffer.overwrite(index, 1);
  if (bit) buffer.bytes[index] |= maskFor(offset);
  else buffer.bytes[index] &= ~maskFor(offset);
}

/** `width` bits as an unsigned number, highest bit first. */
export function readField(bytes: Uint8Array, offset: number, width: number): bigint {
  let field = 0n;
  for (let index = 0; index < width; index++)
    field = (field << 1n) | BigInt(readBit(bytes, offset + index));
  return field;
}

export function writeField(buffer: ByteBuffer, offset: number, width: number, field: bigint): void {
  for (let index = width - 1; index >= 0; index--, field >>= 1n)
    writeBit(buffer, offset + index, Number(field & 1n));
}

/** The first offset from `first` to `last` that holds this bit. Bytes without it are passed whole. */
export function findBit(
  bytes: Uint8Array,
  bit: number,
  first: number,
  last: number,
): number | undefined {
  const barren = bit ? 0x00 : 0xff;
  for (let offset = first; offset <= last; offset++) {
    if (bytes[byteOf(offset)] === barren) offset += 7 - (offset % 8);
    else if (readBit(bytes, offset) === bit) return offset;
  }
  return undefined;
}

/** Adds neighbouring bits in pairs, then the pairs in fours, and so on, all at once. */
function onesInWord(word: number): number {
  word = (word - ((word >>> 1) & 0x55555555)) | 0;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Three words add up, place by place, to a word of ones and a word of twos: two counts for three. */
function onesInWords(words: Int32Array): number {
  let ones = 0;
  let index = 0;
  for (; index + 3 <= words.length; index += 3) {
    const a = words[index];
    const b = words[index + 1];
    const c = words[index + 2];
    ones += onesInWord(a ^ b ^ c) + 2 * onesInWord((a & b) | ((a ^ b) & c));
  }
  for (; index < words.length; index++) ones += onesInWord(words[index]);
  return ones;
}

function onesInBytes(bytes: Uint8Array, start: number, end: number): number {
  let ones = 0;
  if (end - start > FEW_BYTES) {
    for (; (bytes.byteOffset + start) % 4 !== 0; start++) ones += onesInWord(bytes[start]);
    const words = new Int32Array(bytes.buffer, bytes.byteOffset + start, (end - start) >> 2);
    ones += onesInWords(words);
    start += words.byteLength;
  }
  for (; start < end; start++) ones += onesInWord(bytes[start]);
  return ones;
}

/** Counts whole bytes, then takes off the bits of the end bytes that lie outside `first` to `last`. */
export function countOnes(bytes: Uint8Array, first: number, last: number): number {
  const firstByte = byteOf(first);
  const lastByte = byteOf(last);
  const ones = onesInBytes(bytes, firstByte, lastByte + 1);
  const before = bytes[firstByte] >> (8 - (first & 7));
  const after = bytes[lastByte] & (maskFor(last) - 1);
  return ones - onesInWord(before) - onesInWord(after);
}
