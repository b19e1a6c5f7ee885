import type { Rule } from '../../../engine/eviction/policy.ts';
import type { EvictionPicture } from '../../../engine/inspect/eviction.ts';
import type { WORDS } from './words.ts';

/** Explains whatever looks like a mistake in this pool, and is none. Empty if nothing does. */
export function poolNote(
  { pool, rule }: EvictionPicture,
  { untidy }: typeof WORDS.en,
  measures: Record<Rule, string>,
): string {
  const keys = new Set(pool.map(({ db, key }) => `${db} ${key}`));
  const earlier = new Set(
    pool
      .filter((entry) => entry.rule !== rule && !entry.isGone)
      .map((entry) => measures[entry.rule]),
  );
  const oddities = [
    keys.size < pool.length && untidy.twice,
    pool.some(({ isGone, role }) => isGone && role !== 'victim') && untidy.gone,
    earlier.size > 0 && untidy.earlier([...earlier]),
  ].filter(Boolean);
  return oddities.length > 0 ? [untidy.lead, ...oddities].join(' ') : '';
}
