/**
 * The pool remembers the best victims that earlier samples found, so that each choice is made among
 * far more keys than one sample holds. It is sorted, with the best victim last.
 *
 * Nothing keeps it up to date. A key may be in it twice, may have been used since, or may be gone.
 */
import type { Candidate } from './policy.ts';

export const POOL_SIZE = 16;

/** The pool with a sample let in. In a full pool a newcomer pushes out the worst victim, which may be itself. */
export function admit(pool: Candidate[], sample: Candidate[]): Candidate[] {
  const joined = pool.slice();
  for (const newcomer of sample) {
    let place = joined.length;
    for (; place > 0 && joined[place - 1].score >= newcomer.score; place--)
      joined[place] = joined[place - 1];
    joined[place] = newcomer;
  }
  return joined.slice(-POOL_SIZE);
}
