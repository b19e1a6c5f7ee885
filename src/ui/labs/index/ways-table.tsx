import type { CSSProperties } from 'react';
import type { Comparison, Setting } from '../../../labs/index/report.ts';
import { count } from '../../format.ts';
import { useWords } from '../../text/bilingual.ts';
import { isLeast, type Measure, useMeasures } from './measures.ts';
import { MISS_WORDS } from './miss-words.ts';
import { PROBLEM_WORDS } from './problem-words.ts';
import { WORDS } from './words.ts';

type Outcomes = Comparison['outcomes'];

function MeasureRow({ measure, outcomes }: { measure: Measure; outcomes: Outcomes }) {
  const values = outcomes.flatMap(({ figures }) => (figures ? [measure.of(figures)] : []));
  const most = Math.max(...values);
  const isContest = !isLeast(measure, most, values);
  return (
    <tr>
      <th scope="row">{measure.name}</th>
      {outcomes.map(({ way, figures }) => {
        if (!figures) return <td key={way}>–</td>;
        const value = measure.of(figures);
        return (
          <td
            key={way}
            className={isContest && isLeast(measure, value, values) ? 'is-best' : undefined}
            style={{ '--share': value / (most || 1) } as CSSProperties}
          >
            {measure.id === 'longest' && <small>{figures.cost.longest.name} </small>}
            {measure.format(value)}
          </td>
        );
      })}
    </tr>
  );
}

export function WaysTable({ comparison, setting }: { comparison: Comparison; setting: Setting }) {
  const words = useWords(WORDS);
  const problems = useWords(PROBLEM_WORDS);
  const measures = useMeasures(setting.rtt);
  const { miss, noRows } = useWords(MISS_WORDS);
  const { outcomes, isUnanimous, misses } = comparison;
  const ran = outcomes.filter(({ figures }) => figures);
  const findsNothing = isUnanimous && ran.at(0)?.rowCount === 0;
  const remarks = outcomes.flatMap(({ way, obstacle, failure }) => {
    if (obstacle) return problems.obstacle(obstacle);
    return failure ? `${words.ways[way]}: ${failure}` : [];
  });
  return (
    <>
      {findsNothing && (
        <p className="verdict" role="status">
          <b>{noRows(setting.rowCount)}</b> {misses.map(miss).join(' ')}
        </p>
      )}
      {ran.length > 0 && !findsNothing && (
        <p className="verdict" role="status" data-holds={ran.length > 1 ? isUnanimous : undefined}>
          <b>
            {isUnanimous
              ? words.agree(ran.length, ran[0].rowCount!, setting.rowCount)
              : words.differ}
          </b>
        </p>
      )}
      {[...new Set(remarks)].map((remark) => (
        <p key={remark} className="verdict" role="note">
          {remark}
        </p>
      ))}
      <div className="wide" tabIndex={0} role="group" aria-label={words.comparison}>
        <table className="lab-table ways" aria-label={words.comparison}>
          <thead>
            <tr>
              <td />
              {outcomes.map(({ way }) => (
                <th key={way} scope="col" data-way={way}>
                  {words.ways[way]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {measures.map((measure) => (
              <MeasureRow key={measure.id} measure={measure} outcomes={outcomes} />
            ))}
            <tr>
              <th scope="row">{words.found}</th>
              {outcomes.map(({ way, rowCount }) => (
                <td key={way}>{rowCount === undefined ? '–' : count(rowCount)}</td>
              ))}
            </tr>
          </tbody>
        </table>
      </div>
      <p className="aside">{words.comparisonNote}</p>
    </>
  );
}
