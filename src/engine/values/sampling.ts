import type { Bytes } from '../bytes.ts';
import type { Random } from '../runtime/random.ts';

export interface Population {
  readonly size: number;
  randomMember(): Bytes;
  members(): Bytes[];
}

/** Drawing until enough differ is cheap while the population is this many times the sample. */
const SPARSE_RATIO = 3;

/** `count` different members, of a population that has at least as many. */
export function distinctSample(random: Random, population: Population, count: number): Bytes[] {
  if (count === 1 || count * SPARSE_RATIO <= population.size) {
    const drawn = new Set<Bytes>();
    while (drawn.size < count) drawn.add(population.randomMember());
    return [...drawn];
  }
  // One pass, in which each member's chance is the share of those left that is still needed.
  let needed = count;
  return population.members().filter((_, index) => {
    const isTaken = random.below(population.size - index) < needed;
    if (isTaken) needed -= 1;
    return isTaken;
  });
}
