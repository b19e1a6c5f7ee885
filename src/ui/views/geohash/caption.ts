import type { GeohashPicture, Place } from '../../../engine/inspect/geohash.ts';
import { halvingOf } from '../../../engine/inspect/halving.ts';
import { decode, distance, MAX_STEP } from '../../../engine/structures/geohash.ts';
import { binary, readable } from '../../format.ts';
import type { Text } from '../../text/text.ts';

const NEIGHBOURS_COMPARED = 4;

function sharedBits(a: number, b: number): number {
  const [first, second] = [a, b].map((score) => binary(Math.trunc(score), 2 * MAX_STEP));
  const differs = Array.from(first).findIndex((bit, index) => bit !== second[index]);
  return differs === -1 ? first.length : differs;
}

/** Near on the ground is usually near by score, but not across the border of a large cell. */
function describeNeighbours(chosen: Place, places: Place[], { geohash: words }: Text): string {
  const neighbours = places
    .filter((place) => place !== chosen)
    .map(({ member, score }) => ({
      name: readable(member),
      metres: distance(decode(chosen.score), decode(score)),
      bits: sharedBits(chosen.score, score),
    }))
    .sort((a, b) => a.metres - b.metres)
    .slice(0, NEIGHBOURS_COMPARED);
  if (neighbours.length === 0) return words.caption;

  const [nearest] = neighbours;
  const [farthestByScore] = neighbours.toSorted((a, b) => a.bits - b.bits);
  const [nearestByScore] = neighbours.toSorted((a, b) => b.bits - a.bits);
  const first = words.neighbour(readable(chosen.member), nearest);
  if (nearestByScore.bits > nearest.bits) return `${first} ${words.nearerByScore(nearestByScore)}`;
  return farthestByScore.bits < nearest.bits
    ? `${first} ${words.acrossBorder(farthestByScore)}`
    : first;
}

export function captionOf(
  picture: GeohashPicture,
  chosen: Place | undefined,
  halvings: number | undefined,
  t: Text,
): string {
  const { search, places, total } = picture;
  if (chosen && halvings) return t.geohash.halving(halvingOf(chosen.score, halvings));
  const shown = places.length < total ? ` ${t.geohash.someOf(places.length, total)}` : '';
  if (!search) return (chosen ? describeNeighbours(chosen, places, t) : t.geohash.caption) + shown;
  const read = search.cells.filter((cell) => cell.searched).length;
  return t.geohash.searched(search.step, read, search.accepted, search.rejected) + shown;
}
