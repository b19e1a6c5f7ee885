import { geoCircle, geoPath, type GeoProjection, range, ticks } from 'd3';
import { feature } from 'topojson-client';
import type { Topology } from 'topojson-specification';
import atlas from 'world-atlas/countries-110m.json';
import type { GeohashPicture } from '../../../engine/inspect/geohash.ts';
import { cellAfter } from '../../../engine/inspect/halving.ts';
import type { SearchShape } from '../../../engine/runtime/steps.ts';
import {
  areaOf,
  type Cell,
  distance as metresBetween,
  interleave,
  metresToDegrees,
  toRadians,
} from '../../../engine/structures/geohash.ts';
import { binary, distance } from '../../format.ts';
import { useText } from '../../text/text.ts';
import { clamp } from '../drawing/measure.ts';
import { At, Label } from '../drawing/shapes.tsx';
import { boxOf, type Size, type Tinted } from './camera.ts';

const topology = atlas as unknown as Topology;
const COUNTRIES = feature(topology, topology.objects.countries);
/** The outlines are good to some tens of kilometres. Closer in, they would put a harbour out at sea. */
const LAND_FADES_AT_SCALE = 16_000;

/** In the order of reading. Letters, which can't be taken for counts. */
export const CELL_NAMES = 'ABCDEFGHI';

interface LayerProps {
  projection: GeoProjection;
  size: Size;
}

export function Land({ projection, size: { width, height } }: LayerProps) {
  if (projection.scale() > LAND_FADES_AT_SCALE)
    return <rect className="land" width={width} height={height} />;
  const clipped = projection.clipExtent([
    [-2, -2],
    [width + 2, height + 2],
  ]);
  return (
    <>
      <rect className="sea" width={width} height={height} />
      <path className="land" d={geoPath(clipped)(COUNTRIES) ?? ''} />
    </>
  );
}

/** The cells, and the curve that visits them in the order of their scores. */
export function Grid({
  projection,
  cells,
  tinted,
}: {
  projection: GeoProjection;
  cells: Cell[];
  tinted: Tinted[];
}) {
  const boxes = cells.map((cell) => boxOf(projection, areaOf(cell)));
  const curve = boxes.map(({ x, y, width, height }, index) => {
    const follows = index > 0 && interleave(cells[index]) === interleave(cells[index - 1]) + 1;
    return `${follows ? 'L' : 'M'}${x + width / 2} ${y + height / 2}`;
  });
  return (
    <>
      {tinted.map(({ cell, min, colour }) => (
        <rect key={min} {...boxOf(projection, areaOf(cell))} fill={colour} opacity={0.17} />
      ))}
      <path
        className="grid"
        d={boxes
          .map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}Z`)
          .join('')}
      />
      {tinted.length > 0 && <path className="z-curve" d={curve.join('')} />}
    </>
  );
}

/** One halving of both axes: four quarters, each named by the two bits that it adds. */
export function Halving({
  projection,
  score,
  step,
}: {
  projection: GeoProjection;
  score: number;
  step: number;
}) {
  const chosen = cellAfter(score, step);
  return range(4).map((bits) => {
    const cell = {
      column: (chosen.column & ~1) + (bits >> 1),
      row: (chosen.row & ~1) + (bits & 1),
      step,
    };
    const box = boxOf(projection, areaOf(cell));
    const isChosen = cell.column === chosen.column && cell.row === chosen.row;
    const [east, north] = binary(bits, 2);
    return (
      <g key={bits}>
        <rect className={isChosen ? 'area written' : 'area'} {...box} />
        <Label x={box.x + 7} y={box.y + 21} face="large" className="over-lines longitude">
          {east}
        </Label>
        <Label x={box.x + 20} y={box.y + 21} face="large" className="over-lines latitude">
          {north}
        </Label>
      </g>
    );
  });
}

/** A box's sides are measured along each parallel, so on the map it widens toward the pole. */
function outlineOf(shape: SearchShape): GeoJSON.LineString | GeoJSON.Polygon {
  const { longitude, latitude } = shape;
  if ('radius' in shape)
    return geoCircle()
      .center([longitude, latitude])
      .radius(metresToDegrees(shape.radius))
      .precision(3)();
  const side = (sign: number) =>
    range(-8, 9).map((part) => {
      const at = clamp(latitude + (sign * part * metresToDegrees(shape.height / 2)) / 8, -85, 85);
      return [
        longitude +
          sign * Math.min(metresToDegrees(shape.width / 2) / Math.cos(toRadians(at)), 179),
        at,
      ];
    });
  const ring = [...side(1), ...side(-1)];
  return { type: 'LineString', coordinates: [...ring, ring[0]] };
}

export function Search({
  projection,
  search,
}: {
  projection: GeoProjection;
  search: NonNullable<GeohashPicture['search']>;
}) {
  const { geohash: words } = useText();
  const [x, y] = projection([search.shape.longitude, search.shape.latitude])!;
  return (
    <>
      {search.cells.map(({ area, searched }, turn) => {
        const box = boxOf(projection, area);
        return (
          <g key={turn} role="img" aria-label={words.cell(turn, searched)}>
            <rect className={searched ? 'area read' : 'area dropped'} {...box} />
            {box.height > 26 && (
              <Label
                x={box.x + 5}
                y={box.y + 14}
                face="tiny"
                className={searched ? 'read' : undefined}
                room={box.width - 8}
              >
                {searched ? CELL_NAMES[turn] : `${CELL_NAMES[turn]} ${words.dropped}`}
              </Label>
            )}
          </g>
        );
      })}
      <path className="shape" d={geoPath(projection)(outlineOf(search.shape)) ?? ''} />
      <path className="shape" d={`M${x - 6} ${y}h12M${x} ${y - 6}v12`} />
    </>
  );
}

export function ScaleBar({ projection, size: { width, height } }: LayerProps) {
  const longest = 110;
  const point = (x: number) => {
    const [longitude, latitude] = projection.invert!([x, height / 2])!;
    return { longitude, latitude };
  };
  const metresPerUnit = metresBetween(point(width / 2), point(width / 2 + 1));
  const metres = ticks(0, metresPerUnit * longest, 2).at(-1)!;
  if (!(metres > 0)) return undefined;
  return (
    <At x={10} y={height - 10}>
      <path className="arrow" d={`M0 -5V0H${metres / metresPerUnit}V-5`} />
      <Label x={5} y={-5} face="tiny" className="over-lines member">
        {distance(metres)}
      </Label>
    </At>
  );
}
