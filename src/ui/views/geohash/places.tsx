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
  /** To the right of the dot, or else to the left. Absent where both would run into something. */
  label?: { name: string; side: 1 | -1 };
}

const MOST_NAMES = 24;
const LABEL_OFFSET = 12;

export function spotsInView(
  places: Place[],
  projection: GeoProjection,
  { width, height }: Size,
  mostNames = MOST_NAMES,
): Spot[] {
  const spots = places
    .map((place): Spot => {
      const { longitude, latitude } = decode(place.score);
      const [x, y] = projection([longitude, latitude])!;
      return { place, x, y };
    })
    .filter(({ x, y }) => x >= 0 && x <= width && y >= 0 && y <= height);

  const named = spots.slice(0, mostNames);
  const taken = named.map(({ x, y }) => ({ left: x - 4, right: x + 4, y }));
  for (const spot of named) {
    const name = fit(readable(spot.place.member), 'code', 120);
    const boxOn = (side: number) => {
      const ends = [LABEL_OFFSET, LABEL_OFFSET + widthOf(name, 'code')].map(
        (reach) => spot.x + side * reach,
      );
      return { left: Math.min(...ends), right: Math.max(...ends), y: spot.y };
    };
    const isFree = ({ left, right, y }: (typeof taken)[number]) =>
      left > 0 &&
      right < width &&
      !taken.some(
        (other) => Math.abs(other.y - y) < 14 && left < other.right && other.left < right,
      );
    const side =
      ([1, -1] as const).find((choice) => isFree(boxOn(choice))) ??
      (spot === spots[0] ? 1 : undefined);
    if (!side) continue;
    spot.label = { name, side };
    taken.push(boxOn(side));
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
  return spots.toReversed().map(({ place, x, y, label }) => (
    <g
      key={place.member}
      transform={`translate(${x} ${y})`}
      {...button(words.place(place), () => look({ member: place.member }))}
      onPointerEnter={() => onPoint(place.member)}
      onPointerLeave={() => onPoint(undefined)}
    >
      {place === chosen && <circle className="ring" r={9.5} />}
      {place.verdict?.accepted === false && (
        <path className="cross" d="M-3.5 -3.5l7 7M-3.5 3.5l7 -7" />
      )}
      <circle className={classes('place', styleOf(place))} r={5} />
      {label && (
        <Label
          x={label.side * LABEL_OFFSET}
          y={4}
          anchor={label.side > 0 ? 'start' : 'end'}
          face={place === chosen ? 'value' : 'code'}
          className="over-lines"
        >
          {label.name}
        </Label>
      )}
    </g>
  ));
}
