/**
 * MurmurHash64A, the hash under a HyperLogLog. JavaScript's only 64-bit integer is the slow BigInt,
 * so each value here is a pair of 32-bit halves.
 */
import type { Bytes } from '../bytes.ts';

/** Each half is a signed 32-bit integer. */
export interface Hash64 {
  high: number;
  low: number;
}

const MULTIPLIER = { high: 0xc6a4a793 | 0, low: 0x5bd1e995 };
const SEED = 0xadc83b19;
const BLOCK = 8;

/** What multiplying two low halves carries into the high half, worked out 16 bits at a time. */
function carry(left: number, right: number): number {
  const bottom = Math.imul(left & 0xffff, right & 0xffff) >>> 16;
  const first = Math.imul(left >>> 16, right & 0xffff) + bottom;
  const second = Math.imul(left & 0xffff, right >>> 16) + (first & 0xffff);
  return Math.imul(left >>> 16, right >>> 16) + (first >>> 16) + (second >>> 16);
}

function multiply(value: Hash64): void {
  const { high, low } = value;
  const crossed = Math.imul(high, MULTIPLIER.low) + Math.imul(low, MULTIPLIER.high);
  value.high = (crossed + carry(low, MULTIPLIER.low)) | 0;
  value.low = Math.imul(low, MULTIPLIER.low);
}

/** `value ^= value >> 47`, between two multiplications. */
function stir(value: Hash64): void {
  multiply(value);
  value.low ^= value.high >>> 15;
  multiply(value);
}

/** Four bytes, little-endian. Those past the end count as 0. */
function halfAt(text: Bytes, offset: number): number {
  let half = 0;
  for (let index = Math.min(offset + 4, text.length) - 1; index >= offset; index--)
    half = (half << 8) | text.charCodeAt(index);
  return half;
}

export function murmur64(text: Bytes): Hash64 {
  const hash = { high: 0, low: text.length };
  multiply(hash);
  hash.low ^= SEED;

  const block = { high: 0, low: 0 };
  for (let offset = 0; offset < text.length; offset += BLOCK) {
    block.low = halfAt(text, offset);
    block.high = halfAt(text, offset + 4);
    // A last, short block goes in as it is.
    if (offset + BLOCK <= text.length) stir(block);
    hash.low ^= block.low;
    hash.high ^= block.high;
    multiply(hash);
  }

  hash.low ^= hash.high >>> 15;
  multiply(hash);
  hash.low ^= hash.high >>> 15;
  return hash;
}
