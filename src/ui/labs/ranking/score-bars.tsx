/** The leaders as bars, each split by source. A bar keeps its member, and so glides when its rank changes. */
import { keyOf, SOURCES } from '../../../labs/ranking/keys.ts';
import type { Leader, Standing } from '../../../labs/ranking/report.ts';
import { readable } from '../../format.ts';
import { useWords } from '../../text/bilingual.ts';
import { Figure, item } from '../../views/drawing/figure.tsx';
import { widthOf } from '../../views/drawing/measure.ts';
import { At, Label } from '../../views/drawing/shapes.tsx';
import { points, WORDS } from './words.ts';

const TOP = 24;
const ROW = 21;
const BAR = 17;
const LEGEND_STEP = 62;

const lengthOf = (part: number): number => (Number.isFinite(part) ? Math.max(part, 0) : 0);

function Bar({ leader, unit }: { leader: Leader; unit: number }) {
  const { parts, score } = leader;
  const lengths = SOURCES.map((source) => lengthOf(parts[source]) * unit);
  const startOf = (index: number) =>
    lengths.slice(0, index).reduce((sum, length) => sum + length, 0);
  // Points that were added by hand belong to no source, and show as the empty end of this.
  const whole = lengthOf(score) * unit;
  return (
    <>
      <rect className="part" width={whole} height={BAR} />
      {SOURCES.map((source, index) => (
        <At key={source} x={startOf(index)}>
          <rect className={`part ${source}`} width={lengths[index]} height={BAR} />
          {widthOf(points(parts[source]), 'tiny') + 6 < lengths[index] && (
            <Label x={4} y={12.5} face="tiny" className="member">
              {points(parts[source])}
            </Label>
          )}
        </At>
      ))}
      <At x={Math.max(whole, startOf(SOURCES.length)) + 6}>
        <Label y={13} face="strong">
          {points(score)}
        </Label>
      </At>
    </>
  );
}

export function ScoreBars({
  standing: { day, leaders },
  width,
}: {
  standing: Standing;
  width: number;
}) {
  const words = useWords(WORDS);
  const barsAt = width < 500 ? 124 : 168;
  const labelRoom = Math.max(...leaders.map(({ score }) => widthOf(points(score), 'strong'))) + 12;
  const longest = Math.max(
    ...leaders.flatMap(({ score, parts }) => [
      lengthOf(score),
      SOURCES.reduce((sum, source) => sum + lengthOf(parts[source]), 0),
    ]),
  );
  const unit = longest > 0 ? (width - barsAt - labelRoom) / longest : 0;
  const legendAt = width - SOURCES.length * LEGEND_STEP;
  // React moves a node when its order changes, and a moved node does not glide. So the rows
  // are drawn in one order, and the keyboard goes through blank ones that lie over them by rank.
  const inFixedOrder = leaders.toSorted((a, b) => (a.member < b.member ? -1 : 1));

  return (
    <Figure name={words.figure} width={width} height={TOP + leaders.length * ROW}>
      <Label y={12} face="code" room={legendAt - 4}>
        {keyOf('all', day)}
      </Label>
      {SOURCES.map((source, index) => (
        <At key={source} x={legendAt + index * LEGEND_STEP} y={2}>
          <rect className={`part ${source}`} x={1} width={11} height={11} />
          <Label x={17} y={10} face="note">
            {words.sources[source]}
          </Label>
        </At>
      ))}
      {inFixedOrder.map((leader) => {
        const { member, rank, rise } = leader;
        const name = readable(leader.name ?? member);
        return (
          <At key={member} y={TOP + (rank - 1) * ROW} aria-hidden>
            <Label x={17} y={13} face="strong" anchor="end">
              {rank}
            </Label>
            {Boolean(rise) && (
              <Label
                x={22}
                y={12.5}
                face="tiny"
                className={rise! > 0 ? 'found' : 'removed'}
              >{`${rise! > 0 ? '▲' : '▼'}${Math.abs(rise!)}`}</Label>
            )}
            <Label x={46} y={13} room={barsAt - 50}>
              {name}
            </Label>
            <At x={barsAt}>
              <Bar leader={leader} unit={unit} />
            </At>
          </At>
        );
      })}
      {leaders.map(({ member, name, rank, rise = 0, score, parts }) => (
        <rect
          key={rank}
          className="halo"
          y={TOP + (rank - 1) * ROW}
          width={width}
          height={BAR}
          {...item(words.leader(rank, readable(name ?? member), score, parts, rise))}
        />
      ))}
    </Figure>
  );
}
