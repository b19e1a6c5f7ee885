import type { GeoProjection } from 'd3';
import type { Place } from '../../../engine/inspect/geohash.ts';
import { decode } from '../../../engine/structures/geohash.ts';
import { classes, readable } from '../../format.ts';
import { look } from '../../state/actions.ts';
import { useText } from '../../text/text.ts';
import { fit, widthOf } from '../drawing/measure.ts';
import { button, Label } from '../drawing/shapes.tsx';
import type { Size } from './camera.ts';

export interface Spot {
  place: Place;
  x: number;
  y: number;
  /** Absent where it would run into another. */
  name?: string;
}

const MOST_NAMES = 24;

export function spotsInView(
  places: Place[],
  projection: GeoProjection,
  { width, height }: Size,
): Spot[] {
  const spots: Spot[] = [];
  const named: Required<Spot>[] = [];
  for (const place of places) {
    const { longitude, latitude } = decode(place.score);
    const [x, y] = projection([longitude, latitude])!;
    if (!(x >= 0 && x <= width && y >= 0 && y <= height)) continue;
    const name = fit(readable(place.member), 'code', 120);
    const collides = (other: Required<Spot>) =>
      Math.abs(other.y - y) < 15 &&
      x < other.x + widthOf(other.name, 'code') + 14 &&
      other.x < x + widthOf(name, 'code') + 14;
    const hasRoom = named.length < MOST_NAMES && !named.some(collides);
    if (hasRoom) named.push({ place, x, y, name });
    spots.push({ place, x, y, name: hasRoom ? name : undefined });
  }
  return spots;
}

export function styleOf({ verdict, mark }: Place): string | undefined {
  if (!verdict) return mark;
  return verdict.accepted ? 'accepted' : 'rejected';
}

interface Props {
  spots: Spot[];
  chosen: Place | undefined;
  onPoint: (member: string | undefined) => void;
}

export function Places({ spots, chosen, onPoint }: Props) {
  const { geohash: words } = useText();
  return spots.toReversed().map(({ place, x, y, name }) => (
    <g
      key={place.member}
      transform={`translate(${x} ${y})`}
      {...button(words.place(place), () => look({ member: place.member }))}
      onPointerEnter={() => onPoint(place.member)}
      onPointerLeave={() => onPoint(undefined)}
    >
      {place === chosen && <circle className="ring" r={9.5} />}
      {place.verdict?.accepted === false && <path className="cross" d="M-4 -4 4 4M-4 4 4 -4" />}
      <circle className={classes('place', styleOf(place))} r={5} />
      {name && (
        <Label
          x={place === chosen ? 13 : 9}
          y={4}
          face={place === chosen ? 'value' : 'code'}
          className="over-lines"
        >
          {name}
        </Label>
      )}
    </g>
  ));
}
