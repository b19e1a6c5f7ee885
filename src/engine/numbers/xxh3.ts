/**
 * XXH3, the 64-bit hash that DIGEST gives, with seed 0. It multiplies words of the input by words of
 * a fixed secret, and has a separate recipe for each band of lengths.
 */
const SECRET_HEX =
  'b8fe6c3923a44bbe7c01812cf721ad1cded46de9839097db7240a4a4b7b3671fcb79e64eccc0e578825ad07dccff7221' +
  'b8084674f743248ee03590e6813a264c3c2852bb91c300cb88d0658b1b532ea371644897a20df94e3819ef46a9deacd8' +
  'a8fa763fe39c343ff9dcbbc7c70b4f1d8a51e04bcdb45931c89f7ec9d9787364eac5ac8334d3ebc3c581a0fffa1363eb' +
  '170ddd51b7f0da49d316552629d4689e2b16be587d47a1fc8ff8b8d17ad031ce45cb3a8f95160428afd7fbcabb4b407e';
export const SECRET = new DataView(
  Uint8Array.from(SECRET_HEX.match(/../g)!, (byte) => parseInt(byte, 16)).buffer,
);

export const SMALL_PRIMES = [0x9e3779b1n, 0x85ebca77n, 0xc2b2ae3dn];
export const PRIMES = [
  0x9e3779b185ebca87n,
  0xc2b2ae3d27d4eb4fn,
  0x165667b19e3779f9n,
  0x85ebca77c2b2ae63n,
  0x27d4eb2f165667c5n,
];
const STRIPE = 64;
const STRIPES_PER_BLOCK = 16;

export const wrap = (value: bigint): bigint => BigInt.asUintN(64, value);
export const word = (view: DataView, offset: number): bigint => view.getBigUint64(offset, true);
export const halfWord = (view: DataView, offset: number): bigint =>
  BigInt(view.getUint32(offset, true));
export const secretPair = (offset: number): bigint =>
  word(SECRET, offset) ^ word(SECRET, offset + 8);
export const shiftMix = (value: bigint, bits: bigint): bigint => value ^ (value >> bits);
export const rotate = (value: bigint, bits: bigint): bigint =>
  wrap(value << bits) | (value >> (64n - bits));
/** The two halves of a 128-bit product, laid over each other. */
const fold = (a: bigint, b: bigint): bigint => wrap(shiftMix(a * b, 64n));

export const avalanche = (hash: bigint): bigint =>
  shiftMix(wrap(shiftMix(wrap(hash), 37n) * 0x165667919e3779f9n), 32n);

export function shortAvalanche(hash: bigint): bigint {
  const mixed = wrap(shiftMix(hash, 33n) * PRIMES[1]);
  return shiftMix(wrap(shiftMix(mixed, 29n) * PRIMES[2]), 32n);
}

export function swapBytes(value: bigint): bigint {
  const view = new DataView(new ArrayBuffer(8));
  view.setBigUint64(0, value);
  return word(view, 0);
}

/** One to three bytes and their count, as 32 bits. */
export function packShort(input: DataView, length: number): bigint {
  const [first, middle, last] = [0, length >> 1, length - 1].map((at) => input.getUint8(at));
  return BigInt(((middle << 24) | (first << 16) | (length << 8) | last) >>> 0);
}

export const mixPair = (input: DataView, offset: number, secret: number): bigint =>
  fold(
    word(input, offset) ^ word(SECRET, secret),
    word(input, offset + 8) ^ word(SECRET, secret + 8),
  );

function upTo3(input: DataView, length: number): bigint {
  if (length === 0) return shortAvalanche(secretPair(56));
  return shortAvalanche(packShort(input, length) ^ halfWord(SECRET, 0) ^ halfWord(SECRET, 4));
}

function upTo8(input: DataView, length: number): bigint {
  const multiplier = 0x9fb21c651e98df25n;
  let hash = ((halfWord(input, 0) << 32n) + halfWord(input, length - 4)) ^ secretPair(8);
  hash = wrap((hash ^ rotate(hash, 49n) ^ rotate(hash, 24n)) * multiplier);
  return shiftMix(wrap((hash ^ ((hash >> 35n) + BigInt(length))) * multiplier), 28n);
}

function upTo16(input: DataView, length: number): bigint {
  const low = word(input, 0) ^ secretPair(24);
  const high = word(input, length - 8) ^ secretPair(40);
  return avalanche(BigInt(length) + swapBytes(low) + high + fold(low, high));
}

function upTo240(input: DataView, length: number): bigint {
  const mix = (offset: number, secret: number) => mixPair(input, offset, secret);
  let hash = BigInt(length) * PRIMES[0];
  if (length <= 128) {
    for (let offset = 0; 2 * offset < length; offset += 16)
      hash += mix(offset, 2 * offset) + mix(length - 16 - offset, 2 * offset + 16);
    return avalanche(hash);
  }
  for (let offset = 0; offset < 128; offset += 16) hash += mix(offset, offset);
  hash = avalanche(hash);
  for (let offset = 128; offset + 16 <= length; offset += 16) hash += mix(offset, offset - 125);
  return avalanche(hash + mix(length - 16, 119));
}

/** Eight lanes each take a word of every stripe, and are scrambled after each block. */
export function lanesOf(input: DataView, length: number): BigUint64Array {
  const [small1, small2, small3] = SMALL_PRIMES;
  const lanes = BigUint64Array.of(small3, ...PRIMES.slice(0, 4), small2, PRIMES[4], small1);
  const absorb = (offset: number, secret: number) => {
    for (let lane = 0; lane < 8; lane++) {
      const data = word(input, offset + 8 * lane);
      const keyed = data ^ word(SECRET, secret + 8 * lane);
      lanes[lane ^ 1] += data;
      lanes[lane] += BigInt.asUintN(32, keyed) * (keyed >> 32n);
    }
  };

  for (let stripe = 0; (stripe + 1) * STRIPE < length; stripe++) {
    absorb(stripe * STRIPE, 8 * (stripe % STRIPES_PER_BLOCK));
    if ((stripe + 1) % STRIPES_PER_BLOCK !== 0) continue;
    for (let lane = 0; lane < 8; lane++)
      lanes[lane] = (shiftMix(lanes[lane], 47n) ^ word(SECRET, 128 + 8 * lane)) * small1;
  }
  absorb(length - STRIPE, 121);
  return lanes;
}

export function mergeLanes(lanes: BigUint64Array, secret: number, hash: bigint): bigint {
  const keyed = lanes.map((value, lane) => value ^ word(SECRET, secret + 8 * lane));
  for (let lane = 0; lane < 8; lane += 2) hash += fold(keyed[lane], keyed[lane + 1]);
  return avalanche(hash);
}

export function xxh3({ buffer, byteOffset, length }: Uint8Array): bigint {
  const input = new DataView(buffer, byteOffset, length);
  if (length <= 3) return upTo3(input, length);
  if (length <= 8) return upTo8(input, length);
  if (length <= 16) return upTo16(input, length);
  if (length <= 240) return upTo240(input, length);
  return mergeLanes(lanesOf(input, length), 11, BigInt(length) * PRIMES[0]);
}
