import { count } from '../../format.ts';
import { widthOf } from '../drawing/measure.ts';

const GAP = 5;
/** The first count may reach this far into the panel's padding. */
const OVERHANG = 11;

/**
 * The middle of each count that is written over its bar, by rank. The empty registers and the peak
 * always have theirs, and any other count is left out if it is wider than its bar or would touch another.
 */
export function placeCounts(ranks: number[], peak: number, step: number): Map<number, number> {
  const halfOf = (rank: number) => widthOf(count(ranks[rank]), 'tiny') / 2;
  const first = Math.max(Math.min(step / 2, step - GAP - halfOf(0)), halfOf(0) - OVERHANG);
  const placed = new Map([[0, first]]);
  if (peak > 0)
    placed.set(peak, Math.max((peak + 0.5) * step, first + halfOf(0) + GAP + halfOf(peak)));
  const narrow = [...ranks.keys()].filter((rank) => ranks[rank] > 0 && 2 * halfOf(rank) < step);
  for (const rank of narrow) {
    const x = (rank + 0.5) * step;
    const isClear = [...placed].every(
      ([other, otherX]) =>
        other !== rank && Math.abs(x - otherX) >= halfOf(rank) + halfOf(other) + GAP,
    );
    if (isClear) placed.set(rank, x);
  }
  return placed;
}
