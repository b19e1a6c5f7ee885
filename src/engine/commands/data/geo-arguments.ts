import type { Bytes } from '../../bytes.ts';
import { fail } from '../../errors.ts';
import { formatFixed } from '../../numbers/double.ts';
import { type Point, WORLD } from '../../structures/geohash.ts';
import { float, keywordOf } from '../arguments.ts';

export const UNIT_SYNTAX = 'M | KM | FT | MI';

const METRES_PER_UNIT = new Map([
  ['m', 1],
  ['km', 1000],
  ['ft', 0.3048],
  ['mi', 1609.34],
]);

export function parseUnit(unit: Bytes): number {
  return (
    METRES_PER_UNIT.get(keywordOf(unit)) ??
    fail('ERR unsupported unit provided. please use M, KM, FT, MI')
  );
}

export function parsePoint([longitudeText, latitudeText]: Bytes[]): Point {
  const longitude = float(longitudeText);
  const latitude = float(latitudeText);
  if (Math.abs(longitude) > WORLD.east || Math.abs(latitude) > WORLD.north) {
    fail(
      `ERR invalid longitude,latitude pair ${formatFixed(longitude, 6)},${formatFixed(latitude, 6)}`,
    );
  }
  return { longitude, latitude };
}
