import type { PoliciesReport } from '../../../labs/policies/report.ts';
import { useWords } from '../../text/bilingual.ts';
import { Figure, item } from '../../views/drawing/figure.tsx';
import { At, Label } from '../../views/drawing/shapes.tsx';
import { percent, WORDS } from './words.ts';

const ROW = 21;
const NAMES_WIDTH = 116;
const RATE_WIDTH = 54;
const COUNTS_WIDTH = 100;
const NARROW = 480;

export function RateBars({ report, width }: { report: PoliciesReport; width: number }) {
  const words = useWords(WORDS);
  const { results, workload } = report;
  const [exact] = results;
  const ranked = results.toSorted((a, b) => b.hitRate - a.hitRate);
  const end = width - (width < NARROW ? 0 : COUNTS_WIDTH);
  const room = end - NAMES_WIDTH - RATE_WIDTH;
  const height = ROW * results.length;
  return (
    <Figure
      name={words.rates}
      caption={words.ratesCaption(workload.requests, workload.keys, exact.held)}
      width={width}
      height={height}
    >
      {results.map((result) => {
        const { name, hitRate, evicted, refused } = result;
        const title = name === 'exact' ? words.exact : name;
        const counts = refused > 0 ? words.refused(refused) : words.evicted(evicted);
        return (
          <At
            key={name}
            y={ranked.indexOf(result) * ROW}
            className={`policy-${name}`}
            {...item(`${title}: ${percent(hitRate)}, ${counts}`)}
          >
            <Label y={15} face={name === 'exact' ? 'strong' : 'code'}>
              {title}
            </Label>
            <rect className="panel" x={NAMES_WIDTH} y={4} width={room} height={ROW - 8} rx={3} />
            <rect
              className="meter rate"
              x={NAMES_WIDTH}
              y={4}
              width={room * hitRate}
              height={ROW - 8}
              rx={3}
            />
            <Label x={end} y={15} face="value" anchor="end">
              {percent(hitRate)}
            </Label>
            {end < width && (
              <Label x={width} y={15} face="note" anchor="end">
                {counts}
              </Label>
            )}
          </At>
        );
      })}
      <path className="law yardstick" d={`M${NAMES_WIDTH + room * exact.hitRate} 0V${height}`} />
    </Figure>
  );
}
