/** The 128-bit form of XXH3, with seed 0. It has the same bands of lengths as the 64-bit one. */
import {
  avalanche,
  halfWord,
  lanesOf,
  mergeLanes,
  mixPair,
  packShort,
  PRIMES,
  SECRET,
  secretPair,
  shiftMix,
  shortAvalanche,
  SMALL_PRIMES,
  swapBytes,
  word,
  wrap,
} from './xxh3.ts';

export type Halves = [low: bigint, high: bigint];

const multiply = (a: bigint, b: bigint): Halves => [wrap(a * b), (a * b) >> 64n];
const secretHalves = (offset: number): bigint =>
  halfWord(SECRET, offset) ^ halfWord(SECRET, offset + 4);

function upTo3(input: DataView, length: number): Halves {
  if (length === 0) return [shortAvalanche(secretPair(64)), shortAvalanche(secretPair(80))];
  const packed = packShort(input, length);
  const swapped = swapBytes(packed) >> 32n;
  const rotated = BigInt.asUintN(32, (swapped << 13n) | (swapped >> 19n));
  return [shortAvalanche(packed ^ secretHalves(0)), shortAvalanche(rotated ^ secretHalves(8))];
}

function upTo8(input: DataView, length: number): Halves {
  const keyed = (halfWord(input, 0) + (halfWord(input, length - 4) << 32n)) ^ secretPair(16);
  const [low, upper] = multiply(keyed, PRIMES[0] + BigInt(4 * length));
  const high = wrap(upper + (low << 1n));
  const mixed = shiftMix(low ^ (high >> 3n), 35n);
  return [shiftMix(wrap(mixed * 0x9fb21c651e98df25n), 28n), avalanche(high)];
}

function upTo16(input: DataView, length: number): Halves {
  const last = word(input, length - 8);
  const keyed = last ^ secretPair(48);
  const [lower, upper] = multiply(word(input, 0) ^ last ^ secretPair(32), PRIMES[0]);
  const high = wrap(upper + keyed + BigInt.asUintN(32, keyed) * (SMALL_PRIMES[1] - 1n));
  const low = wrap(lower + (BigInt(length - 1) << 54n)) ^ swapBytes(high);
  const product = multiply(low, PRIMES[1]);
  return [avalanche(product[0]), avalanche(product[1] + high * PRIMES[1])];
}

function upTo240(input: DataView, length: number): Halves {
  let low = wrap(BigInt(length) * PRIMES[0]);
  let high = 0n;
  const sum = (offset: number) => word(input, offset) + word(input, offset + 8);
  const absorb = (first: number, second: number, secret: number) => {
    low = wrap((low + mixPair(input, first, secret)) ^ sum(second));
    high = wrap((high + mixPair(input, second, secret + 16)) ^ sum(first));
  };

  if (length <= 128) {
    for (let round = (length - 1) >> 5; round >= 0; round--)
      absorb(16 * round, length - 16 * (round + 1), 32 * round);
  } else {
    for (let offset = 0; offset < 128; offset += 32) absorb(offset, offset + 16, offset);
    [low, high] = [avalanche(low), avalanche(high)];
    for (let offset = 128; offset + 32 <= length; offset += 32)
      absorb(offset, offset + 16, offset - 125);
    absorb(length - 16, length - 32, 103);
  }
  const blended = low * PRIMES[0] + high * PRIMES[3] + BigInt(length) * PRIMES[1];
  return [avalanche(low + high), wrap(-avalanche(blended))];
}

export function xxh128({ buffer, byteOffset, length }: Uint8Array): Halves {
  const input = new DataView(buffer, byteOffset, length);
  if (length <= 3) return upTo3(input, length);
  if (length <= 8) return upTo8(input, length);
  if (length <= 16) return upTo16(input, length);
  if (length <= 240) return upTo240(input, length);
  const lanes = lanesOf(input, length);
  return [
    mergeLanes(lanes, 11, BigInt(length) * PRIMES[0]),
    mergeLanes(lanes, 117, ~(BigInt(length) * PRIMES[1])),
  ];
}
