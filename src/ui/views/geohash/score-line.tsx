import { scaleLinear } from 'd3';
import type { GeohashPicture, Place } from '../../../engine/inspect/geohash.ts';
import { scoresIn } from '../../../engine/inspect/halving.ts';
import { classes, readable, score } from '../../format.ts';
import { useText } from '../../text/text.ts';
import { clamp } from '../drawing/measure.ts';
import { Label } from '../drawing/shapes.tsx';
import type { Tinted } from './camera.ts';
import { CELL_NAMES } from './map-layers.tsx';
import { styleOf } from './places.tsx';

export const SCORE_LINE_HEIGHT = 56;
const LINE_Y = 30;

interface Props {
  places: Place[];
  chosen: Place | undefined;
  search: GeohashPicture['search'];
  /** The cells in view, tinted as on the map. */
  tinted: Tinted[];
  width: number;
  onPoint: (member: string | undefined) => void;
}

/** The map unrolled along its curve: the places in view, and the searched cells, as the sorted set has them. */
export function ScoreLine({ places, chosen, search, tinted, width, onPoint }: Props) {
  const { geohash: words } = useText();
  const ranges = (search?.cells ?? []).flatMap(({ area, searched }, turn) =>
    searched ? [{ turn, ...scoresIn(area, search!.step) }] : [],
  );
  const scores = [
    ...places.map((place) => place.score),
    ...[...ranges, ...tinted].flatMap(({ min, max }) => [min, max]),
  ];
  if (scores.length === 0) return undefined;
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  const xOf = scaleLinear([low, high], [10, width - 10]);

  return (
    <g className="score-line" role="img" aria-label={words.scoreLine(ranges)}>
      <path className="arrow faint" d={`M0 ${LINE_Y}H${width}`} />
      {tinted.map(({ min, max, colour }) => (
        <rect
          key={min}
          x={xOf(min)}
          y={LINE_Y - 8}
          width={Math.max(xOf(max) - xOf(min), 1.5)}
          height={16}
          fill={colour}
          opacity={0.55}
        />
      ))}
      {ranges.map(({ turn, min, max }) => (
        <g key={turn}>
          <title>{`${turn + 1}: ${min} – ${max}`}</title>
          <rect
            className="area read"
            x={xOf(min)}
            y={LINE_Y - 8}
            width={Math.max(xOf(max) - xOf(min), 2)}
            height={16}
          />
          {xOf(max) - xOf(min) > 9 && (
            <Label
              x={(xOf(min) + xOf(max)) / 2}
              y={LINE_Y - 11}
              face="tiny"
              anchor="middle"
              className="read"
            >
              {CELL_NAMES[turn]}
            </Label>
          )}
        </g>
      ))}
      {places.toReversed().map((place) => (
        <circle
          key={place.member}
          className={classes('place', styleOf(place))}
          cx={xOf(place.score)}
          cy={LINE_Y}
          r={4}
          onPointerEnter={() => onPoint(place.member)}
          onPointerLeave={() => onPoint(undefined)}
        />
      ))}
      {chosen && places.includes(chosen) && (
        <>
          <circle className="ring" cx={xOf(chosen.score)} cy={LINE_Y} r={8} />
          {!search && (
            <Label
              x={clamp(xOf(chosen.score), 40, width - 40)}
              y={LINE_Y - 13}
              face="code"
              anchor="middle"
              room={120}
            >
              {readable(chosen.member)}
            </Label>
          )}
        </>
      )}
      <Label y={LINE_Y + 22} face="tiny">
        {score(low)}
      </Label>
      {width > 520 && (
        <Label x={width / 2} y={LINE_Y + 22} face="note" anchor="middle">
          {words.byScore}
        </Label>
      )}
      <Label x={width} y={LINE_Y + 22} face="tiny" anchor="end">
        {score(high)}
      </Label>
    </g>
  );
}
