import type { Bytes } from '../bytes.ts';
import type { Random } from '../runtime/random.ts';
import type { Seek } from '../runtime/steps.ts';

/** Ranks count from 0 at the lowest score. Both ends are included, and lie within the set. */
export interface RankRange {
  first: number;
  last: number;
}

/** A range of scores or of members, told by what falls outside it. */
export interface ValueRange {
  /** The bounds, if the two tests look only at the score. The tests say whether a bound is included. */
  scores?: { min: number; max: number };
  isBelow(score: number, member: Bytes): boolean;
  isAbove(score: number, member: Bytes): boolean;
}

export type Range = RankRange | ValueRange;

/** Returning false ends the visit. */
export type Visit = (member: Bytes, score: number) => boolean | void;

/** Told of the members that a walk leaves out. */
export interface Watcher {
  /** It got past this many without reading them. */
  sought(way: Seek, passed: number): void;
  /** It read this one, and did not visit it. */
  passed(why: 'before' | 'skip' | 'beyond', member: Bytes, score: number): void;
}

/** Where a member is: a listpack offset or a skip-list node. Any write makes it stale. */
export type Place = number;
export const NOWHERE: Place = -1;

/** What the two encodings of a sorted set have in common. */
export interface SortedStore {
  readonly size: number;
  find(member: Bytes): Place;
  scoreAt(place: Place): number;
  rankAt(place: Place): number;
  /** The set must not be empty. */
  randomMember(random: Random): Bytes;
  insert(member: Bytes, score: number, wasMissed?: boolean): void;
  rescore(place: Place, member: Bytes, score: number): void;
  removeAt(place: Place, member: Bytes): void;
  /** Passes over the first `skip` members of the range. */
  walk(range: Range, reverse: boolean, skip: number, visit: Visit, watcher?: Watcher): void;
  count(range: ValueRange): number;
  removeRange(range: Range): void;
}
