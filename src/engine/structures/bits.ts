/**
 * A bitmap is an ordinary string, read as bits. Offsets run left to right, so offset 0 is the
 * *highest* bit of byte 0: setting offsets 1, 3, 4 and 7 gives 01011001, or 0x59.
 */

const maskFor = (offset: number): number => 0x80 >> (offset & 7);

const ONES_IN_BYTE = Uint8Array.from(
  { length: 256 },
  (_, byte) => byte.toString(2).replaceAll('0', '').length,
);

/** Bits past the end read as 0. */
export function readBit(bytes: Uint8Array, offset: number): number {
  return bytes[offset >>> 3] & maskFor(offset) ? 1 : 0;
}

export function writeBit(bytes: Uint8Array, offset: number, bit: number): void {
  if (bit) bytes[offset >>> 3] |= maskFor(offset);
  else bytes[offset >>> 3] &= ~maskFor(offset);
}

/** Counts whole bytes, then takes off the bits of the end bytes that lie outside `first` to `last`. */
export function countOnes(bytes: Uint8Array, first: number, last: number): number {
  const firstByte = first >>> 3;
  const lastByte = last >>> 3;
  let ones = 0;
  for (let index = firstByte; index <= lastByte; index++) ones += ONES_IN_BYTE[bytes[index]];
  const before = bytes[firstByte] >> (8 - (first & 7));
  const after = bytes[lastByte] & (maskFor(last) - 1);
  return ones - ONES_IN_BYTE[before] - ONES_IN_BYTE[after];
}
