import { line, scaleLinear } from 'd3';
import type { PoliciesReport } from '../../../labs/policies/report.ts';
import { UPSETS } from '../../../labs/policies/workload.ts';
import { duration } from '../../format.ts';
import { useWords } from '../../text/bilingual.ts';
import { Figure, item } from '../../views/drawing/figure.tsx';
import { Label } from '../../views/drawing/shapes.tsx';
import { percent, WORDS } from './words.ts';

const MARGIN = { left: 36, right: 104, top: 26, bottom: 18 };
const NAME_HEIGHT = 13;

/** Pushes names apart where their lines end together, and keeps them above `floor`. */
function spread(wanted: number[], floor: number): number[] {
  const order = wanted.map((_, index) => index).sort((a, b) => wanted[a] - wanted[b]);
  const placed: number[] = [];
  let above = -Infinity;
  order.forEach((index, rank) => {
    const lowest = floor - (order.length - 1 - rank) * NAME_HEIGHT;
    above = placed[index] = Math.min(Math.max(wanted[index], above + NAME_HEIGHT), lowest);
  });
  return placed;
}

interface Props {
  report: PoliciesReport;
  width: number;
  height: number;
}

export function CourseChart({ report: { results, workload, rate }, width, height }: Props) {
  const words = useWords(WORDS);
  const rates = results.flatMap(({ course }) => course);
  const parts = results[0].course.length;
  const floor = height - MARGIN.bottom;
  const x = scaleLinear([0, 1], [MARGIN.left, width - MARGIN.right]);
  const y = scaleLinear([Math.min(...rates), Math.max(...rates)], [floor, MARGIN.top]).nice(4);
  const path = line<number>((_, part) => x((part + 0.5) / parts), y);
  const nameYs = spread(
    results.map(({ course }) => y(course.at(-1)!) + 3),
    floor,
  );
  const upset = UPSETS[workload.pattern];

  return (
    <Figure name={words.course} width={width} height={height}>
      <Label y={12} face="strong">
        {words.course}
      </Label>
      {upset && (
        <rect
          className="panel"
          x={x(upset[0])}
          y={MARGIN.top}
          width={x(upset[1]) - x(upset[0])}
          height={floor - MARGIN.top}
        />
      )}
      {upset && (
        <Label x={Math.max(x(upset[0]), 140)} y={20} face="note">
          {words.upsets[workload.pattern]}
        </Label>
      )}
      {y.ticks(4).map((tick) => (
        <g key={tick}>
          <path className="grid-line" d={`M${x(0)} ${y(tick)}H${x(1)}`} />
          <Label x={MARGIN.left - 6} y={y(tick) + 4} face="tiny" anchor="end">
            {`${Math.round(100 * tick)}%`}
          </Label>
        </g>
      ))}
      {[0, 0.5, 1].map((share) => (
        <Label key={share} x={x(share)} y={height - 3} face="tiny" anchor="middle">
          {share === 0 ? 0 : duration((1000 * share * workload.requests) / rate)}
        </Label>
      ))}
      {results
        .map(({ name, course }, index) => {
          const title = name === 'exact' ? words.exact : name;
          return (
            <g
              key={name}
              className={`policy-${name}`}
              {...item(`${title}: ${course.map(percent).join('; ')}`)}
            >
              <path className="course" d={path(course)!} />
              <path
                className="course leader"
                d={`M${x(1) - 2} ${y(course.at(-1)!)}L${x(1) + 9} ${nameYs[index] - 3}`}
              />
              <Label x={x(1) + 12} y={nameYs[index]} face="tiny">
                {title}
              </Label>
            </g>
          );
        })
        .toReversed()}
    </Figure>
  );
}
