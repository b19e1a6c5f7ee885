/**
 * A HyperLogLog is an ordinary string: a header, and then 16,384 small numbers called registers.
 *
 *     "HYLL" | encoding | 3 unused bytes | cached count, 8 bytes | registers, sparse or dense
 *
 * An element is hashed to 64 bits. The lowest 14 choose a register. In the other 50, the zeros below
 * the lowest 1 are counted, and that count plus one is the element's rank. A register keeps the
 * highest rank that it has met. One hash in 2^k has rank k, so high ranks betray many elements, and
 * an element that comes again changes nothing.
 */
import type { Hash64 } from '../numbers/murmur.ts';

export const MAGIC = 'HYLL';
export const ENCODING_OFFSET = 4;
export const CACHE_OFFSET = 8;
export const HEADER_SIZE = 16;
/** The top bit of the cached count says that a register has changed since it was worked out. */
export const STALE = { offset: HEADER_SIZE - 1, bit: 0x80 };

/** In the order of their numbers in the header. */
export const ENCODINGS = ['dense', 'sparse'] as const;
export type Encoding = (typeof ENCODINGS)[number];

export const INDEX_BITS = 14;
export const REGISTER_COUNT = 1 << INDEX_BITS;
export const RANK_BITS = 64 - INDEX_BITS;
export const REGISTER_BITS = 6;
export const DENSE_SIZE = HEADER_SIZE + (REGISTER_COUNT * REGISTER_BITS) / 8;

export const registerOf = ({ low }: Hash64): number => low & (REGISTER_COUNT - 1);

const trailingZeros = (half: number): number => 31 - Math.clz32(half & -half);

export function rankOf({ high, low }: Hash64): number {
  if (low >>> INDEX_BITS !== 0) return trailingZeros(low >>> INDEX_BITS) + 1;
  return high === 0 ? RANK_BITS + 1 : 32 - INDEX_BITS + trailingZeros(high) + 1;
}
