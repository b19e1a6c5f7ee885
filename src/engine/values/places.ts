/** A sorted set read as places. */
import type { Bytes } from '../bytes.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { SearchShape } from '../runtime/steps.ts';
import { contains, cover } from '../structures/geo-cover.ts';
import {
  areaOf,
  type Cell,
  decode,
  distance,
  type Point,
  scoresOf,
} from '../structures/geohash.ts';
import type { SortedSetValue } from './sorted-set.ts';

export interface Match {
  member: Bytes;
  score: number;
  point: Point;
  metres: number;
}

/** Reads each covering cell as one range of scores, and keeps the points that are inside the shape. */
export function searchPlaces(
  runtime: Runtime,
  zset: SortedSetValue,
  shape: SearchShape,
  stopAfter = Infinity,
): Match[] {
  const { tracer } = runtime;
  const cells = cover(shape);
  tracer?.report(zset, { kind: 'geo.search', shape, step: cells[0].cell.step });

  const matches: Match[] = [];
  let previous: Cell | undefined;
  for (const { cell, needed } of cells) {
    // With cells as large as half the world, a neighbour can be the cell that was just read.
    const isRepeat = previous?.column === cell.column && previous.row === cell.row;
    const searched = needed && !isRepeat && matches.length < stopAfter;
    tracer?.report(zset, { kind: 'geo.cell', area: areaOf(cell), searched });
    if (!searched) continue;
    previous = cell;

    const scores = scoresOf(cell);
    const range = {
      scores,
      isBelow: (score: number) => score < scores.min,
      isAbove: (score: number) => score >= scores.max,
    };
    zset.store.walk(range, false, 0, (member, score) => {
      const point = decode(score);
      const metres = distance(shape, point);
      const isInside = contains(shape, point, metres);
      tracer?.report(zset, { kind: isInside ? 'geo.accept' : 'geo.reject', member, metres });
      if (isInside) matches.push({ member, score, point, metres });
      return matches.length < stopAfter;
    });
  }
  return matches;
}
