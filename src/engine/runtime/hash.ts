import type { Bytes } from '../bytes.ts';

/** Spreads every input bit over all 32 output bits. */
export function avalanche(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
  return (word ^ (word >>> 15)) >>> 0;
}

/**
 * FNV-1a, mixed, and cut to 30 bits so that it stays a small integer.
 *
 * Redis uses SipHash with a seed drawn at start-up, so no two servers agree on bucket order and
 * ours is a model. It decides SCAN cursors in shared links: it must never change.
 */
export function hashBytes(bytes: Bytes): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = 0; index < bytes.length; index++) {
    hash = Math.imul(hash ^ bytes.charCodeAt(index), 0x01000193);
  }
  return avalanche(hash) >>> 2;
}
