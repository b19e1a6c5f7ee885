import type { Random } from '../runtime/random.ts';
import type { Dict, DictEntry } from '../structures/dict.ts';

/** A sample gives up after this many buckets for each key wanted, so it may come back short. */
const BUCKETS_PER_KEY = 10;

/** The entries of a run of buckets that starts anywhere. That is less fair than drawing each, and far cheaper. */
export function sampleEntries(
  dict: Dict<unknown>,
  count: number,
  random: Random,
): DictEntry<unknown>[] {
  const wanted = Math.min(count, dict.size);
  const met: DictEntry<unknown>[] = [];
  const meet = (entry: DictEntry<unknown>) => met.includes(entry) || met.push(entry);
  let cursor = random.below(2 ** 31);
  for (let buckets = 0; met.length < wanted && buckets < wanted * BUCKETS_PER_KEY; buckets++)
    cursor = dict.scan(cursor, meet);

  // A chain has its oldest keys last, so cutting off the end would hide the best victims.
  while (met.length > wanted) met.splice(random.below(met.length), 1);
  return met;
}
