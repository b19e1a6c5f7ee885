/**
 * Which cells a geo search reads. It picks a step whose cells are about as large as the shape, so
 * that the centre's cell and its eight neighbours cover it, then drops the neighbours that the
 * shape can't reach. The cells hold more than the shape, so each point found is then measured.
 */
import type { Area, SearchShape } from '../runtime/steps.ts';
import {
  areaOf,
  type Cell,
  cellAt,
  distance,
  MAX_STEP,
  metresToDegrees,
  type Point,
  toRadians,
} from './geohash.ts';

/** Half the equator: the width of a cell at step 1. */
const HALF_WORLD_METRES = 20037726.37;

/** Moves east and north, in the order that Redis reads: centre, N, S, E, W, NE, NW, SE, SW. */
// oxfmt-ignore
export const NEIGHBOURHOOD = [[0, 0], [0, 1], [0, -1], [1, 0], [-1, 0], [1, 1], [-1, 1], [1, -1], [-1, -1]];

function halfExtent(shape: SearchShape): [halfWidth: number, halfHeight: number] {
  return 'radius' in shape ? [shape.radius, shape.radius] : [shape.width / 2, shape.height / 2];
}

function estimateStep(shape: SearchShape): number {
  const [halfWidth, halfHeight] = halfExtent(shape);
  let reach = 'radius' in shape ? shape.radius : Math.sqrt(halfWidth ** 2 + halfHeight ** 2);
  if (reach === 0) return MAX_STEP;

  let step = -1;
  for (; reach < HALF_WORLD_METRES; reach *= 2) step += 1;
  // Cells narrow toward the poles, so larger ones are needed there.
  if (Math.abs(shape.latitude) > 66) step -= 1;
  if (Math.abs(shape.latitude) > 80) step -= 1;
  return Math.min(Math.max(step, 1), MAX_STEP);
}

export function boundingBox(shape: SearchShape): Area {
  const { longitude, latitude } = shape;
  const [halfWidth, halfHeight] = halfExtent(shape);
  const up = metresToDegrees(halfHeight);
  const polewardEdge = latitude < 0 ? latitude - up : latitude + up;
  const across = metresToDegrees(halfWidth) / Math.cos(toRadians(polewardEdge));
  return {
    west: longitude - across,
    east: longitude + across,
    south: latitude - up,
    north: latitude + up,
  };
}

/** The grid wraps round on both axes. */
function neighbour(cell: Cell, east: number, north: number): Cell {
  const mask = (1 << cell.step) - 1;
  return {
    column: east === 0 ? cell.column : (cell.column + east) & mask,
    row: north === 0 ? cell.row : (cell.row + north) & mask,
    step: cell.step,
  };
}

function neighboursReach(centre: Cell, box: Area): boolean {
  return !(
    areaOf(neighbour(centre, 0, 1)).north < box.north ||
    areaOf(neighbour(centre, 0, -1)).south > box.south ||
    areaOf(neighbour(centre, 1, 0)).east < box.east ||
    areaOf(neighbour(centre, -1, 0)).west > box.west
  );
}

/** The nine cells in reading order, and whether each is needed. */
export function cover(shape: SearchShape): { cell: Cell; needed: boolean }[] {
  const box = boundingBox(shape);
  let centre = cellAt(shape, estimateStep(shape));
  if (centre.step > 1 && !neighboursReach(centre, box)) centre = cellAt(shape, centre.step - 1);

  const area = areaOf(centre);
  return NEIGHBOURHOOD.map(([east, north]) => {
    const outOfReach =
      (north < 0 && area.south < box.south) ||
      (north > 0 && area.north > box.north) ||
      (east < 0 && area.west < box.west) ||
      (east > 0 && area.east > box.east);
    return { cell: neighbour(centre, east, north), needed: centre.step < 2 || !outOfReach };
  });
}

export function contains(shape: SearchShape, point: Point, metresFromCentre: number): boolean {
  if ('radius' in shape) return metresFromCentre <= shape.radius;
  const level = { longitude: shape.longitude, latitude: point.latitude };
  return distance(level, shape) <= shape.height / 2 && distance(point, level) <= shape.width / 2;
}
