/** What part of the world the map shows, and the grid of cells that suits that. */
import {
  cross,
  geoMercator,
  type GeoProjection,
  interpolateTurbo,
  range,
  zoomIdentity,
  type ZoomTransform,
} from 'd3';
import type { GeohashPicture } from '../../../engine/inspect/geohash.ts';
import { cellAfter } from '../../../engine/inspect/halving.ts';
import type { Area } from '../../../engine/runtime/steps.ts';
import {
  areaOf,
  type Cell,
  cellAt,
  decode,
  interleave,
  MAX_STEP,
  type Point,
  scoresOf,
  WORLD,
} from '../../../engine/structures/geohash.ts';
import { clamp } from '../drawing/measure.ts';

export interface Size {
  width: number;
  height: number;
}

/** Mercator keeps circles round and cells upright. At zoom 1 the world is one unit wide. */
export const projectionFor = ({ k, x, y }: ZoomTransform): GeoProjection =>
  geoMercator()
    .scale(k / (2 * Math.PI))
    .translate([x, y]);

export const MOST_ZOOM = 2 ** 34;
const UNIT = projectionFor(zoomIdentity);
/** In degrees: a few streets. */
const LEAST_EXTENT = 0.004;
const NEIGHBOURS_FRAMED = 8;
const BLOCK = 8;
const NARROWEST_CELL = 48;

export function boxOf(projection: GeoProjection, { west, east, south, north }: Area) {
  const [x, y] = projection([Math.max(west, WORLD.west), Math.min(north, WORLD.north)])!;
  const [right, bottom] = projection([Math.min(east, WORLD.east), Math.max(south, WORLD.south)])!;
  return { x, y, width: right - x, height: bottom - y };
}

export function framing(area: Area, { width, height }: Size): ZoomTransform {
  const box = boxOf(UNIT, area);
  const k = Math.min(0.8 * Math.min(width / box.width, height / box.height), MOST_ZOOM);
  return zoomIdentity
    .translate(width / 2, height / 2)
    .scale(k)
    .translate(-box.x - box.width / 2, -box.y - box.height / 2);
}

const enclosing = (areas: Area[]): Area => ({
  west: Math.min(...areas.map((area) => area.west)),
  east: Math.max(...areas.map((area) => area.east)),
  south: Math.min(...areas.map((area) => area.south)),
  north: Math.max(...areas.map((area) => area.north)),
});

const around = ({ longitude, latitude }: Point, degrees: number): Area => ({
  west: longitude - degrees,
  east: longitude + degrees,
  south: latitude - degrees,
  north: latitude + degrees,
});

/** What is worth framing: the cell being halved, a search's cells, or else a place among its neighbours. */
export function subjectOf(
  { places, search }: GeohashPicture,
  score: number | undefined,
  halvings: number | undefined,
): Area {
  if (score !== undefined && halvings) return areaOf(cellAfter(score, halvings - 1));
  if (search) {
    const centre = cellAt(search.shape, search.step);
    const corner = (by: number) =>
      areaOf({ ...centre, column: centre.column + by, row: centre.row + by });
    return enclosing([corner(-1), corner(1)]);
  }
  if (score === undefined) return WORLD;
  const centre = decode(score);
  const apart = ({ longitude, latitude }: Point) =>
    Math.hypot(longitude - centre.longitude, latitude - centre.latitude);
  const nearest = places.map((place) => decode(place.score)).sort((a, b) => apart(a) - apart(b));
  return enclosing([
    around(centre, LEAST_EXTENT / 2),
    ...nearest.slice(0, NEIGHBOURS_FRAMED).map((point) => around(point, 0)),
  ]);
}

export function visibleArea(projection: GeoProjection, { width, height }: Size): Area {
  const world = boxOf(projection, WORLD);
  const at = (x: number, y: number) =>
    projection.invert!([
      clamp(x, world.x, world.x + world.width),
      clamp(y, world.y, world.y + world.height),
    ])!;
  const [[west, north], [east, south]] = [at(0, 0), at(width, height)];
  return { west, east, south, north };
}

/** The cells in view, in the order of their scores. The step is the one preferred, if its cells can be seen. */
export function gridOf(
  projection: GeoProjection,
  size: Size,
  preferred: number | undefined,
): Cell[] {
  const finest = Math.floor(Math.log2((projection.scale() * 2 * Math.PI) / NARROWEST_CELL));
  const step = clamp(Math.min(preferred ?? finest, finest), 1, MAX_STEP);
  const { west, east, south, north } = visibleArea(projection, size);
  const low = cellAt({ longitude: west, latitude: south }, step);
  const high = cellAt({ longitude: east, latitude: north }, step);

  // Whole blocks of cells, so that the curve is not broken where it steps just out of sight.
  const span = (from: number, to: number) =>
    range(Math.max(from & ~(BLOCK - 1), 0), Math.min((to | (BLOCK - 1)) + 1, 2 ** step));
  const cells = cross(span(low.column, high.column), span(low.row, high.row), (column, row) => ({
    column,
    row,
    step,
  }));
  return cells.sort((a, b) => interleave(a) - interleave(b));
}

export interface Tinted {
  cell: Cell;
  min: number;
  max: number;
  colour: string;
}

/** The cells in view, coloured from first score to last, so that they can be found again on the score line. */
export function tint(cells: Cell[], projection: GeoProjection, { width, height }: Size): Tinted[] {
  const visible = cells.filter((cell) => {
    const box = boxOf(projection, areaOf(cell));
    return box.x < width && box.y < height && box.x + box.width > 0 && box.y + box.height > 0;
  });
  return visible.map((cell, order) => ({
    cell,
    ...scoresOf(cell),
    colour: interpolateTurbo(0.08 + (0.82 * order) / visible.length),
  }));
}
