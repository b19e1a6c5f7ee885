/** Figures about a whole bitmap: where its ones lie, and what they would cost as a set. */
import { stringBytes } from '../memory/allocator.ts';
import type { Settings } from '../runtime/settings.ts';
import { countOnes } from '../structures/bits.ts';
import { HEADER_SIZE } from '../structures/intset.ts';

/** A run of bytes, cut into equal segments. */
export interface Density {
  first: number;
  size: number;
  segmentSize: number;
  /** The ones in each segment. Absent when the run is too long to count. */
  ones?: number[];
  /** The segment that the next strip, or else the bits, magnify. */
  open: number;
}

export interface SetEstimate {
  encoding: 'intset' | 'hashtable';
  bytes: number;
}

const SEGMENTS = 64;
/** So few are shown as bits. */
const FEWEST_BYTES = 3;
const DICT = { header: 56, entry: 24, bucket: 8 };

const onesIn = (bytes: Uint8Array, first: number, end: number): number =>
  first < end ? countOnes(bytes, first * 8, end * 8 - 1) : 0;

export function densityAround(bytes: Uint8Array, centre: number, mostCounted: number): Density[] {
  const strips: Density[] = [];
  for (let first = 0, size = bytes.length; size > FEWEST_BYTES;) {
    const segmentSize = Math.ceil(size / SEGMENTS);
    const start = (segment: number) => first + Math.min(segment * segmentSize, size);
    const count = (_: unknown, segment: number) =>
      onesIn(bytes, start(segment), start(segment + 1));
    const length = Math.ceil(size / segmentSize);
    const open = Math.floor((centre - first) / segmentSize);
    const ones = size <= mostCounted ? Array.from({ length }, count) : undefined;
    strips.push({ first, size, segmentSize, ones, open });
    [first, size] = [start(open), start(open + 1) - start(open)];
  }
  return strips;
}

/** A model: the offsets of the ones as members, each as long in digits as the last offset. */
export function asSet(bytes: Uint8Array, ones: number, settings: Settings): SetEstimate {
  const lastOffset = bytes.findLastIndex((byte) => byte !== 0) * 8 + 7;
  if (ones <= settings['set-max-intset-entries']) {
    const width = [2, 4, 8].find((size) => lastOffset < 2 ** (8 * size - 1))!;
    return { encoding: 'intset', bytes: HEADER_SIZE + ones * width };
  }
  const buckets = 2 ** Math.ceil(Math.log2(ones));
  const entry = DICT.entry + stringBytes(String(lastOffset).length);
  return { encoding: 'hashtable', bytes: DICT.header + DICT.bucket * buckets + entry * ones };
}
