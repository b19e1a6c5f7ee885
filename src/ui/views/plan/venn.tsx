/**
 * Two or three sets, with the result's part filled. Each circle passes through the other centres,
 * so the part that all share has its corners at known points.
 */
import type { PlanPicture } from '../../../engine/inspect/plan.ts';
import { classes, count } from '../../format.ts';
import { brief } from '../../text/naming.ts';
import { item } from '../drawing/figure.tsx';
import { widthOf } from '../drawing/measure.ts';
import { At, Label, type Point } from '../drawing/shapes.tsx';
import type { Block } from './layout.ts';
import type { Words } from './words.ts';

const RADIUS = 52;
const RISE = Math.sqrt(3) / 2;

/** In radii, from the point between the first two centres. `figures` is by region. */
// oxfmt-ignore
const SHAPES: Record<number, { centres: Point[]; corners: Point[]; figures: Point[] }> = {
  2: {
    centres: [[-0.5, 0], [0.5, 0]],
    corners: [[0, -RISE], [0, RISE]],
    figures: [[0, 0], [-1, 0], [1, 0], [0, 0]],
  },
  3: {
    centres: [[-0.5, 0], [0.5, 0], [0, RISE]],
    corners: [[-0.5, 0], [0.5, 0], [0, RISE]],
    figures: [[0, 0], [-0.97, -0.22], [0.97, -0.22], [0, -0.4], [0, 1.4], [-0.64, 0.68], [0.64, 0.68], [0, 0.28]],
  },
};

const scaled = ([x, y]: Point): Point => [x * RADIUS, y * RADIUS];

function sharedPath(corners: Point[]): string {
  const arcs = corners.map((corner) => `A${RADIUS} ${RADIUS} 0 0 1 ${scaled(corner).join(' ')}`);
  return `M${scaled(corners.at(-1)!).join(' ')}${arcs.join('')}Z`;
}

export function venn(
  { trials, inputs, details, followed }: PlanPicture,
  width: number,
  words: Words,
): Block | undefined {
  const regions = trials?.regions;
  if (!regions) return undefined;
  const { algorithm } = details;
  const { centres, corners, figures } = SHAPES[inputs.length];
  const keys = inputs.toSorted((a, b) => a.position - b.position).map(({ key }) => brief(key));
  const followedRegion = inputs.reduce(
    (mask, { position }, order) => (followed?.isHeld?.[order] ? mask | (1 << position) : mask),
    0,
  );
  const circles = (classOf: (index: number) => string) =>
    centres
      .map(scaled)
      .map(([x, y], index) => (
        <circle key={index} className={classOf(index)} cx={x} cy={y} r={RADIUS} />
      ));
  const isFilled = (index: number) =>
    algorithm === 'union' || (algorithm !== 'intersect' && index === 0);
  const bottom = RADIUS * (1 + centres.at(-1)![1]);

  return {
    height: RADIUS + 16 + bottom + 2,
    node: (
      <At x={width / 2} y={RADIUS + 16} role="group" aria-label={words.venn.name}>
        {circles((index) => (isFilled(index) ? 'venn-result' : 'venn-rest'))}
        {algorithm === 'intersect' && <path className="venn-result" d={sharedPath(corners)} />}
        {circles(() => 'venn-edge')}
        <Label x={-10} y={-RADIUS - 5} face="code" anchor="end" room={width / 2 - 10}>
          {keys[0]}
        </Label>
        <Label x={10} y={-RADIUS - 5} face="code" room={width / 2 - 10}>
          {keys[1]}
        </Label>
        {keys.length === 3 && (
          <Label x={RADIUS * 0.75} y={bottom - 3} face="code" room={width / 2 - RADIUS * 0.75}>
            {keys[2]}
          </Label>
        )}
        {regions.map((members, mask) => {
          if (mask === 0) return undefined;
          const [x, y] = scaled(figures[mask]);
          const face = members < 10_000 ? 'value' : 'tiny';
          const half = widthOf(count(members), face) / 2 + 4;
          const label = words.venn.region(
            keys.filter((_, index) => mask & (1 << index)),
            members,
          );
          return (
            <At key={mask} x={x} y={y} {...item(label)}>
              {mask === followedRegion && (
                <rect className="box found" x={-half} y={-9} width={2 * half} height={18} rx={6} />
              )}
              <Label
                y={4.5}
                face={face}
                anchor="middle"
                className={classes(members === 0 ? 'unset' : 'member')}
              >
                {count(members)}
              </Label>
            </At>
          );
        })}
      </At>
    ),
  };
}
