import { avalanche, hashBytes } from './hash.ts';
import type { Journal } from './journal.ts';

const GOLDEN_RATIO = 0x9e3779b9;

/**
 * One seeded stream of random numbers: a counter, stepped by an odd constant and mixed (SplitMix).
 * It decides tower heights and `rand` in shared links: it must never change.
 */
export class Random {
  private readonly state = new Int32Array(1);

  constructor(
    private readonly journal: Journal,
    private readonly name: string,
  ) {
    this.reseed(1);
  }

  /** The name is mixed in, so streams on one seed are unrelated. */
  reseed(seed: number): void {
    this.journal.set(this.state, 0, avalanche(seed) ^ hashBytes(this.name));
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    this.journal.save(this.state, 0);
    this.state[0] += GOLDEN_RATIO;
    return avalanche(this.state[0]) / 2 ** 32;
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }
}

/** Each use of chance has its own stream, so that a new feature never changes an old link's picture. */
export const STREAM_NAMES = ['heights', 'rand', 'lua', 'commands', 'eviction', 'programs'] as const;
export type RandomStreams = Record<(typeof STREAM_NAMES)[number], Random>;

export function createStreams(journal: Journal): RandomStreams {
  const streams = STREAM_NAMES.map((name) => [name, new Random(journal, name)]);
  return Object.fromEntries(streams) as RandomStreams;
}
