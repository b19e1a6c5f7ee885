/** The nine cells of a geo search as they lie on the map, with what each held. */
import type { PlanPicture } from '../../../engine/inspect/plan.ts';
import { NEIGHBOURHOOD } from '../../../engine/structures/geo-cover.ts';
import { count } from '../../format.ts';
import { item } from '../drawing/figure.tsx';
import { At, Label } from '../drawing/shapes.tsx';
import type { Block } from './layout.ts';
import type { Words } from './words.ts';

const TOP = 18;
const CELL = { widest: 150, height: 28 };

export function cellGrid(
  { details }: PlanPicture,
  room: number,
  words: Words,
  compass: readonly string[],
): Block | undefined {
  if (details.algorithm !== 'geo' || details.cells.length === 0) return undefined;
  const width = Math.min((room - 22) / 3, CELL.widest);
  return {
    height: TOP + 3 * CELL.height,
    node: (
      <At x={11}>
        <Label y={11} face="note" room={room - 11}>
          {words.geo.grid}
        </Label>
        {details.cells.map(({ searched, read, accepted }, turn) => {
          const [east, north] = NEIGHBOURHOOD[turn];
          const text = searched ? `${count(accepted)} / ${count(read)}` : words.geo.dropped;
          return (
            <At
              key={turn}
              x={(east + 1) * width}
              y={TOP + (1 - north) * CELL.height}
              {...item(`${compass[turn]}: ${text}`)}
            >
              <rect
                className={searched ? 'box read' : 'fold'}
                width={width - 4}
                height={CELL.height - 4}
                rx={5}
              />
              <Label
                x={width / 2 - 2}
                y={16.5}
                anchor="middle"
                face={searched ? 'code' : 'note'}
                room={width - 6}
              >
                {text}
              </Label>
            </At>
          );
        })}
      </At>
    ),
  };
}
