import type { GeohashPicture, Place } from '../../../engine/inspect/geohash.ts';
import { areaOf, decode, distance, MAX_STEP } from '../../../engine/structures/geohash.ts';
import { binary, readable } from '../../format.ts';
import type { Text } from '../../text/text.ts';
import { cellAfter } from './camera.ts';

function sharedBits(a: number, b: number): number {
  const [first, second] = [a, b].map((score) => binary(Math.trunc(score), 2 * MAX_STEP));
  const differs = Array.from(first).findIndex((bit, index) => bit !== second[index]);
  return differs === -1 ? first.length : differs;
}

function describeHalving(score: number, step: number, t: Text): string {
  const cell = cellAfter(score, step);
  const parent = areaOf(cellAfter(score, step - 1));
  const { west, east, south, north } = areaOf(cell);
  const { latitude } = decode(score);
  const degrees = (low: number, high: number) => String(Number(((low + high) / 2).toFixed(6)));
  return t.geohash.halving({
    step,
    meridian: degrees(parent.west, parent.east),
    parallel: degrees(parent.south, parent.north),
    isEast: cell.column % 2 === 1,
    isNorth: cell.row % 2 === 1,
    width: distance({ longitude: west, latitude }, { longitude: (west + east) / 2, latitude }) * 2,
    height: distance({ longitude: west, latitude: south }, { longitude: west, latitude: north }),
  });
}

/** Near on the ground is usually near by score, but not across a cell's border. */
function describeNeighbour(chosen: Place, places: Place[], t: Text): string {
  const metresTo = (place: Place) => distance(decode(chosen.score), decode(place.score));
  const [nearest] = places
    .filter((place) => place !== chosen)
    .sort((a, b) => metresTo(a) - metresTo(b));
  if (!nearest) return t.geohash.caption;
  const [low, high] = [chosen.score, nearest.score].sort((a, b) => a - b);
  return t.geohash.neighbour({
    name: readable(chosen.member),
    other: readable(nearest.member),
    metres: metresTo(nearest),
    bits: sharedBits(low, high),
    between: places.filter(({ score }) => score > low && score < high).length,
  });
}

export function captionOf(
  picture: GeohashPicture,
  chosen: Place | undefined,
  halvings: number | undefined,
  t: Text,
): string {
  const { search, places, total } = picture;
  if (chosen && halvings) return describeHalving(chosen.score, halvings, t);
  const shown = places.length < total ? ` ${t.geohash.someOf(places.length, total)}` : '';
  if (!search) return (chosen ? describeNeighbour(chosen, places, t) : t.geohash.caption) + shown;
  const read = search.cells.filter((cell) => cell.searched).length;
  return t.geohash.searched(search.step, read, search.accepted, search.rejected) + shown;
}
