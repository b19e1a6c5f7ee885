import { line, scaleLog } from 'd3';
import { type Way, WAYS } from '../../../labs/index/compile.ts';
import type { Sweep } from '../../../labs/index/sweep.ts';
import { useWords } from '../../text/bilingual.ts';
import { Figure, item } from '../../views/drawing/figure.tsx';
import { Label } from '../../views/drawing/shapes.tsx';
import { isLeast, type Measure } from './measures.ts';
import { WORDS } from './words.ts';

const HEIGHT = 250;
const LEFT = 62;
const NAMES_WIDTH = 84;
const BAND = { top: 2, height: 22 };
const PLOT = { top: 36, bottom: HEIGHT - 40 };
const NAME_HEIGHT = 15;

const percent = (share: number): string => `${Number((share * 100).toPrecision(2))}%`;

/** Runs of neighbouring points that have the same winners. */
function reignsOf(winners: Way[][]) {
  const reigns: { ways: Way[]; first: number; last: number }[] = [];
  for (const [index, ways] of winners.entries()) {
    const reign = reigns.at(-1);
    if (reign && String(reign.ways) === String(ways)) reign.last = index;
    else reigns.push({ ways, first: index, last: index });
  }
  return reigns;
}

interface Props {
  sweep: Sweep;
  measure: Measure;
  width: number;
}

export function SelectivityChart({ sweep: { points, column, isAdded }, measure, width }: Props) {
  const words = useWords(WORDS);
  const series = WAYS.filter((way) => points.every(({ figures }) => figures[way])).map((way) => ({
    way,
    values: points.map(({ figures }) => measure.of(figures[way]!)),
  }));
  const positive = series.flatMap(({ values }) => values).filter((value) => value > 0);
  const hasZero = series.some(({ values }) => values.includes(0));
  // A logarithmic axis has no zero, so it gets a line of its own under the rest.
  const lowest = Math.floor(Math.log10(Math.min(...positive, 1e9))) - (hasZero ? 1 : 0);
  const highest = Math.max(Math.ceil(Math.log10(Math.max(...positive, 0))), lowest + 1);
  const decades = Array.from({ length: highest - lowest + 1 }, (_, step) => 10 ** (lowest + step));

  const right = width - NAMES_WIDTH;
  const x = scaleLog([points[0].share, 1], [LEFT, right]);
  const y = scaleLog([10 ** lowest, 10 ** highest], [PLOT.bottom, PLOT.top]).clamp(true);
  const xs = points.map(({ share }) => x(share));
  const path = line<number>((_, index) => xs[index], y);
  const between = (index: number) => ((xs[index] ?? LEFT) + (xs[index + 1] ?? right)) / 2;

  const winners = points.map((_, index) => {
    const rivals = series.map(({ values }) => values[index]);
    return series
      .filter(({ values }) => isLeast(measure, values[index], rivals))
      .map(({ way }) => way);
  });
  const nameYs = new Map<Way, number>();
  for (const { way, values } of series.toSorted((a, b) => b.values.at(-1)! - a.values.at(-1)!))
    nameYs.set(way, Math.max(y(values.at(-1)!) + 4, Math.max(...nameYs.values()) + NAME_HEIGHT));

  return (
    <Figure
      name={words.selectivity}
      caption={words.selectivityCaption(column, isAdded)}
      width={width}
      height={HEIGHT}
    >
      <Label x={LEFT - 8} y={BAND.top + 15} face="note" anchor="end">
        {words.least}
      </Label>
      {reignsOf(winners).map(({ ways, first, last }) => {
        const [start, end] = [between(first - 1), between(last)];
        const names = ways.map((way) => words.shortWays[way]).join(' = ');
        const label = words.reign(names, percent(points[first].share), percent(points[last].share));
        return (
          <g key={first} data-way={ways.length === 1 ? ways[0] : 'tie'} {...item(label)}>
            <rect
              className="reign"
              x={start}
              y={BAND.top}
              width={end - start - 1}
              height={PLOT.bottom - BAND.top}
            />
            <rect
              className="reign"
              x={start}
              y={BAND.top}
              width={end - start - 1}
              height={BAND.height}
            />
            <Label
              x={(start + end) / 2}
              y={BAND.top + 15}
              face="strong"
              anchor="middle"
              room={end - start}
            >
              {names}
            </Label>
          </g>
        );
      })}
      {decades.map((tick, index) => (
        <g key={tick}>
          <path className="rule-line" d={`M${LEFT} ${y(tick)}H${right}`} />
          <Label x={LEFT - 8} y={y(tick) + 4} face="tiny" anchor="end">
            {measure.format(hasZero && index === 0 ? 0 : tick)}
          </Label>
        </g>
      ))}
      {[0.001, 0.01, 0.1, 1]
        .filter((share) => x(share) > LEFT + 36)
        .concat(points[0].share)
        .map((share) => (
          <Label
            key={share}
            x={x(share)}
            y={PLOT.bottom + 16}
            face="tiny"
            anchor={share === 1 ? 'end' : 'middle'}
          >
            {percent(share)}
          </Label>
        ))}
      <Label x={(LEFT + right) / 2} y={HEIGHT - 6} face="note" anchor="middle" room={width}>
        {words.shareOfRows(column)}
      </Label>
      {series.map(({ way, values }) => {
        const readings = values.map(
          (value, at) => `${percent(points[at].share)}: ${measure.format(value)}`,
        );
        return (
          <g key={way} data-way={way} {...item(`${words.ways[way]}. ${readings.join('; ')}`)}>
            <path className="series" d={path(values)!} />
            {values.map((value, at) => (
              <circle key={at} className="series-dot" cx={xs[at]} cy={y(value)} r={3.5}>
                <title>{`${column} <= ${points[at].limit}, ${readings[at]}`}</title>
              </circle>
            ))}
            <Label x={right + 10} y={nameYs.get(way)} face="strong">
              {words.shortWays[way]}
            </Label>
          </g>
        );
      })}
    </Figure>
  );
}
