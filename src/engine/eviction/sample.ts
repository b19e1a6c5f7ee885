import type { Bytes } from '../bytes.ts';
import type { Random } from '../runtime/random.ts';
import type { Dict } from '../structures/dict.ts';

/** A sample gives up after this many buckets for each key wanted, so it may come back short. */
const BUCKETS_PER_KEY = 10;

/** The keys of a run of buckets that starts anywhere. That is less fair than drawing each, and far cheaper. */
export function sampleKeys(dict: Dict<unknown>, count: number, random: Random): Bytes[] {
  const wanted = Math.min(count, dict.size);
  const met = new Set<Bytes>();
  let cursor = random.below(2 ** 31);
  for (let buckets = 0; met.size < wanted && buckets < wanted * BUCKETS_PER_KEY; buckets++)
    cursor = dict.scan(cursor, ({ key }) => met.add(key));

  // A chain has its oldest keys last, so cutting off the end would hide the best victims.
  const keys = [...met];
  while (keys.length > wanted) keys.splice(random.below(keys.length), 1);
  return keys;
}
