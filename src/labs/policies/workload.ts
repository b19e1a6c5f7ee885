/** The keys that an application asks its cache for: a few very often, and most seldom. */
import type { Bytes } from '../../engine/bytes.ts';
import { Journal } from '../../engine/runtime/journal.ts';
import { Random } from '../../engine/runtime/random.ts';

/**
 * In a `scan`, every other request of the middle third is for a key that is never asked for again.
 * In a `shift`, other keys become the popular ones halfway through.
 */
export const PATTERNS = ['steady', 'scan', 'shift'] as const;
export type Pattern = (typeof PATTERNS)[number];

export interface Workload {
  seed: number;
  keys: number;
  /** Zipf's law: the nth most popular key is asked for in proportion to 1 / n^skew. */
  skew: number;
  requests: number;
  pattern: Pattern;
}

/** The part of a run in which its pattern departs from the steady one, as shares of the whole. */
export const UPSETS: Record<Pattern, [from: number, to: number] | undefined> = {
  steady: undefined,
  scan: [1 / 3, 2 / 3],
  shift: [1 / 2, 1],
};

/** All of one length, so that every key takes the same memory. */
const nameOf = (number: number): Bytes => `item:${String(number).padStart(6, '0')}`;

function firstAbove(ascending: number[], target: number): number {
  let [low, high] = [0, ascending.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ascending[middle] > target) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function drawRequests({ seed, keys, skew, requests, pattern }: Workload): Bytes[] {
  const random = new Random(new Journal(), 'workload');
  random.reseed(seed);
  let total = 0;
  const runningWeights = Array.from(
    { length: keys },
    (_, place) => (total += (place + 1) ** -skew),
  );
  const [from, to] = UPSETS[pattern] ?? [0, 0];

  return Array.from({ length: requests }, (_, index) => {
    const place = firstAbove(runningWeights, random.fraction() * total);
    if (index < from * requests || index >= to * requests) return nameOf(place);
    if (pattern === 'shift') return nameOf(keys - 1 - place);
    return nameOf(index % 2 === 0 ? place : keys + index);
  });
}
