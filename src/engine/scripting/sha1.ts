import type { Bytes } from '../bytes.ts';

const BLOCK_SIZE = 64;
const schedule = new Int32Array(80);

const rotate = (word: number, count: number): number => (word << count) | (word >>> -count);

/** The function and the constant of each round, added together. */
function mix(round: number, b: number, c: number, d: number): number {
  if (round < 20) return ((b & c) | (~b & d)) + 0x5a827999;
  if (round < 40) return (b ^ c ^ d) + 0x6ed9eba1;
  if (round < 60) return ((b & c) | (b & d) | (c & d)) + (0x8f1bbcdc | 0);
  return (b ^ c ^ d) + (0xca62c1d6 | 0);
}

/** SHA-1 in hexadecimal (FIPS 180-4). The platform's own is asynchronous, and a command can't wait. */
export function sha1(bytes: Bytes): string {
  const state = [0x67452301, 0xefcdab89 | 0, 0x98badcfe | 0, 0x10325476, 0xc3d2e1f0 | 0];
  const padded = `${bytes}\x80`;
  const lastBlock = Math.floor((bytes.length + 8) / BLOCK_SIZE) * BLOCK_SIZE;

  for (let start = 0; start <= lastBlock; start += BLOCK_SIZE) {
    schedule.fill(0);
    for (let index = start; index < Math.min(start + BLOCK_SIZE, padded.length); index++)
      schedule[(index - start) >> 2] |= padded.charCodeAt(index) << (24 - 8 * (index & 3));
    if (start === lastBlock) schedule.set([bytes.length >>> 29, bytes.length << 3], 14);

    let [a, b, c, d, e] = state;
    for (let round = 0; round < 80; round++) {
      if (round >= 16) {
        const earlier = schedule[round - 3] ^ schedule[round - 8] ^ schedule[round - 14];
        schedule[round] = rotate(earlier ^ schedule[round - 16], 1);
      }
      const next = (rotate(a, 5) + mix(round, b, c, d) + e + schedule[round]) | 0;
      e = d;
      d = c;
      c = rotate(b, 30);
      b = a;
      a = next;
    }
    [a, b, c, d, e].forEach((word, index) => (state[index] = (state[index] + word) | 0));
  }
  return state.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
