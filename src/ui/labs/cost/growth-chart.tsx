import { line, scaleLog } from 'd3';
import { useState } from 'react';
import { count } from '../../format.ts';
import { useWords } from '../../text/bilingual.ts';
import { Figure, item } from '../../views/drawing/figure.tsx';
import { Label } from '../../views/drawing/shapes.tsx';
import { useLab } from '../use-lab.ts';
import { FIGURE_NAMES, type FigureName, FIGURES } from './figures.ts';
import { WORDS } from './words.ts';

const HEIGHT = 200;
const MARGIN = { left: 66, right: 112, top: 10, bottom: 24 };
const NAME_HEIGHT = 15;

export function GrowthChart({ roundTrip, width }: { roundTrip: number; width: number }) {
  const words = useWords(WORDS);
  const { report: points = [] } = useLab('costGrowth', undefined);
  const [chosen, setChosen] = useState<FigureName>();
  if (points.length < 2 || points[0].approaches.length === 0) return undefined;

  const seriesOf = (name: FigureName) =>
    points[0].approaches.map((_, index) =>
      points.map(({ approaches }) =>
        Math.max(FIGURES[name].of(approaches[index].cost, roundTrip), 0.01),
      ),
    );
  const spread = (name: FigureName) => {
    const ends = seriesOf(name).map((values) => values.at(-1)!);
    return Math.max(...ends) / Math.min(...ends);
  };
  // A pause that grows is the worst news. Failing that, it opens on what tells the ways apart most.
  const figure =
    chosen ??
    (spread('longest') > 100
      ? 'longest'
      : FIGURE_NAMES.toSorted((a, b) => spread(b) - spread(a))[0]);
  const { format } = FIGURES[figure];
  const series = seriesOf(figure);

  const x = scaleLog([points[0].size, points.at(-1)!.size], [MARGIN.left, width - MARGIN.right]);
  const y = scaleLog(
    [Math.min(...series.flat()), Math.max(...series.flat()) * 1.01],
    [HEIGHT - MARGIN.bottom, MARGIN.top],
  ).nice();
  const path = line<number>((_, index) => x(points[index].size), y);
  const decades = y
    .ticks()
    .filter((tick) => Math.abs(Math.log10(tick) - Math.round(Math.log10(tick))) < 1e-9);

  // Names are pushed apart where their lines end together.
  const nameYs = series.map((values) => y(values.at(-1)!) + 4);
  const order = nameYs.map((_, index) => index).sort((a, b) => nameYs[a] - nameYs[b]);
  order
    .slice(1)
    .forEach(
      (index, above) =>
        (nameYs[index] = Math.max(nameYs[index], nameYs[order[above]] + NAME_HEIGHT)),
    );

  return (
    <>
      <div className="lab-controls">
        <h3>{words.growthOf}</h3>
        <select
          aria-label={words.growthOf}
          value={figure}
          onChange={({ target }) => setChosen(target.value as FigureName)}
        >
          {FIGURE_NAMES.map((name) => (
            <option key={name} value={name}>
              {words.figures[name]}
            </option>
          ))}
        </select>
      </div>
      <Figure name={words.growth} caption={words.growthCaption} width={width} height={HEIGHT}>
        {decades.map((tick) => (
          <g key={tick}>
            <path className="rule-line" d={`M${MARGIN.left} ${y(tick)}H${width - MARGIN.right}`} />
            <Label x={MARGIN.left - 8} y={y(tick) + 4} face="tiny" anchor="end">
              {format(tick)}
            </Label>
          </g>
        ))}
        {points.map(({ size }) => (
          <Label key={size} x={x(size)} y={HEIGHT - 6} face="tiny" anchor="middle">
            {count(size)}
          </Label>
        ))}
        {series.map((values, index) => {
          const { name } = points[0].approaches[index];
          return (
            <g
              key={name}
              className={`series-${index % 3}`}
              {...item(`${name}: ${values.map(format).join('; ')}`)}
            >
              <path className="series" d={path(values)!} />
              {values.map((value, at) => (
                <circle
                  key={at}
                  className="series-dot"
                  cx={x(points[at].size)}
                  cy={y(value)}
                  r={3.5}
                />
              ))}
              <Label
                x={width - MARGIN.right + 10}
                y={nameYs[index]}
                face="strong"
                room={MARGIN.right - 10}
              >
                {name}
              </Label>
            </g>
          );
        })}
      </Figure>
    </>
  );
}
