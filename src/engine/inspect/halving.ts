import type { Area } from '../runtime/steps.ts';
import {
  areaOf,
  type Cell,
  cellAt,
  decode,
  deinterleave,
  distance,
  MAX_STEP,
  scoresOf,
} from '../structures/geohash.ts';

/** One cut of both axes: where it fell, which side a place is on, and the cell that is left, in metres. */
export interface Halving {
  step: number;
  meridian: string;
  parallel: string;
  isEast: boolean;
  isNorth: boolean;
  width: number;
  height: number;
}

/** The cell that a score is in after so many halvings. */
export function cellAfter(score: number, step: number): Cell {
  const { column, row } = deinterleave(score);
  const size = 2 ** (MAX_STEP - step);
  return { column: Math.floor(column / size), row: Math.floor(row / size), step };
}

export function halvingOf(score: number, step: number): Halving {
  const cell = cellAfter(score, step);
  const parent = areaOf(cellAfter(score, step - 1));
  const { west, east, south, north } = areaOf(cell);
  const { latitude } = decode(score);
  const degrees = (low: number, high: number) => String(Number(((low + high) / 2).toFixed(6)));
  return {
    step,
    meridian: degrees(parent.west, parent.east),
    parallel: degrees(parent.south, parent.north),
    isEast: cell.column % 2 === 1,
    isNorth: cell.row % 2 === 1,
    width: 2 * distance({ longitude: west, latitude }, { longitude: (west + east) / 2, latitude }),
    height: distance({ longitude: west, latitude: south }, { longitude: west, latitude: north }),
  };
}

/** The scores of the cell that covers an area. */
export function scoresIn({ west, east, south, north }: Area, step: number) {
  return scoresOf(cellAt({ longitude: (west + east) / 2, latitude: (south + north) / 2 }, step));
}
