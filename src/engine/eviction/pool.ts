/**
 * The pool remembers the best victims that earlier samples found, so that each choice is made among
 * far more keys than one sample holds. It is sorted, with the best victim last.
 *
 * Nothing keeps it up to date. A key may be in it twice, may have been used since, or may be gone.
 */
import type { Candidate } from './policy.ts';

export const POOL_SIZE = 16;

/** In a full pool a newcomer pushes out the worst victim, which may be itself. */
export function admit(pool: Candidate[], newcomer: Candidate): Candidate[] {
  const place = pool.findLastIndex(({ score }) => score < newcomer.score) + 1;
  return pool.toSpliced(place, 0, newcomer).slice(-POOL_SIZE);
}
