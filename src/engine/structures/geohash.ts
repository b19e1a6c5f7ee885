/**
 * A geohash turns a point into one number, so that a sorted set can index places.
 *
 * Each axis is halved 26 times, and each halving gives a bit: 1 for the upper half. The two rows of
 * bits are then shuffled together like two halves of a deck, longitude first:
 *
 *   longitude  1   1   0   1 …
 *   latitude     1   0   1   1 …
 *   score      1 1 1 0 0 1 1 1 …      52 bits, which a double holds exactly
 *
 * The first 2n bits name a cell of a 2ⁿ × 2ⁿ grid (n is the *step*), so the points of any cell are
 * one unbroken range of scores.
 */
import type { Area } from '../runtime/steps.ts';

export const MAX_STEP = 26;
/** Web Mercator's square world, which leaves out the poles. */
export const WORLD: Area = { west: -180, east: 180, south: -85.05112878, north: 85.05112878 };

const EARTH_RADIUS_METRES = 6372797.560856;
const BASE_32 = '0123456789bcdefghjkmnpqrstuvwxyz';

export interface Point {
  longitude: number;
  latitude: number;
}

/** A square of the grid. `column` holds the longitude bits, and `row` the latitude bits. */
export interface Cell {
  column: number;
  row: number;
  step: number;
}

export function cellAt({ longitude, latitude }: Point, step: number, world = WORLD): Cell {
  return {
    column: Math.trunc(((longitude - world.west) / (world.east - world.west)) * (1 << step)),
    row: Math.trunc(((latitude - world.south) / (world.north - world.south)) * (1 << step)),
    step,
  };
}

export function areaOf({ column, row, step }: Cell): Area {
  const cells = 1 << step;
  const width = WORLD.east - WORLD.west;
  const height = WORLD.north - WORLD.south;
  return {
    west: WORLD.west + (column / cells) * width,
    east: WORLD.west + ((column + 1) / cells) * width,
    south: WORLD.south + (row / cells) * height,
    north: WORLD.south + ((row + 1) / cells) * height,
  };
}

/** Moves 16 bits apart, to every other place: `abcd` becomes `0a0b0c0d`. */
function spread(bits: number): number {
  bits = (bits | (bits << 8)) & 0x00ff00ff;
  bits = (bits | (bits << 4)) & 0x0f0f0f0f;
  bits = (bits | (bits << 2)) & 0x33333333;
  return (bits | (bits << 1)) & 0x55555555;
}

/** The reverse of `spread`. */
function gather(bits: number): number {
  bits &= 0x55555555;
  bits = (bits | (bits >>> 1)) & 0x33333333;
  bits = (bits | (bits >>> 2)) & 0x0f0f0f0f;
  bits = (bits | (bits >>> 4)) & 0x00ff00ff;
  return (bits | (bits >>> 8)) & 0xffff;
}

export function interleave({ column, row }: Cell): number {
  // A point exactly on the world's upper edge needs one bit more than the step: 27 in all.
  const high = spread((column >> 16) & 0x7ff) * 2 + spread((row >> 16) & 0x7ff);
  const low = spread(column & 0xffff) * 2 + spread(row & 0xffff);
  return high * 2 ** 32 + low;
}

/** The smallest cell that a score names. */
export function deinterleave(score: number): Cell {
  // Any sorted set can be read as places. Redis casts the score to 64 unsigned bits.
  const whole = Math.trunc(Math.max(score, -(2 ** 63)));
  const bits = whole < 2 ** 64 ? whole : 0;
  const high = Math.floor(bits / 2 ** 32) | 0;
  const low = bits | 0;
  return {
    column: gather(high >>> 1) * 2 ** 16 + gather(low >>> 1),
    row: gather(high) * 2 ** 16 + gather(low),
    step: MAX_STEP,
  };
}

export const encode = (point: Point): number => interleave(cellAt(point, MAX_STEP));

/** The centre of the score's cell: within 30 cm or so of the point that was encoded. */
export function decode(score: number): Point {
  const { west, east, south, north } = areaOf(deinterleave(score));
  return {
    longitude: Math.min((west + east) / 2, WORLD.east),
    latitude: Math.min((south + north) / 2, WORLD.north),
  };
}

/** The scores of a cell's points: from `min`, up to but not including `max`. */
export function scoresOf(cell: Cell): { min: number; max: number } {
  const side = 1 << (MAX_STEP - cell.step);
  const cellSize = side * side;
  const min = interleave(cell) * cellSize;
  return { min, max: min + cellSize };
}

/** The usual geohash text, whose latitudes run to ±90. 52 bits fill ten letters; the eleventh is 0. */
export function toBase32(score: number): string {
  const hash = interleave(cellAt(decode(score), MAX_STEP, { ...WORLD, south: -90, north: 90 }));
  let text = '';
  for (let shift = 47; shift >= 2; shift -= 5) text += BASE_32[Math.floor(hash / 2 ** shift) % 32];
  return `${text}0`;
}

export const toRadians = (degrees: number): number => degrees * (Math.PI / 180);

/** The angle, in degrees, that a distance along the surface subtends at the Earth's centre. */
export const metresToDegrees = (metres: number): number =>
  metres / EARTH_RADIUS_METRES / (Math.PI / 180);

/** Great-circle distance in metres, by the haversine formula. */
export function distance(from: Point, to: Point): number {
  const fromLatitude = toRadians(from.latitude);
  const toLatitude = toRadians(to.latitude);
  const across = Math.sin((toRadians(to.longitude) - toRadians(from.longitude)) / 2);
  if (across === 0) return EARTH_RADIUS_METRES * Math.abs(toLatitude - fromLatitude);

  const up = Math.sin((toLatitude - fromLatitude) / 2);
  const haversine = up * up + Math.cos(fromLatitude) * Math.cos(toLatitude) * across * across;
  return 2 * EARTH_RADIUS_METRES * Math.asin(Math.sqrt(haversine));
}
