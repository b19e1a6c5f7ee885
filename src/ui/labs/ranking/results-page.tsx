import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { RankingReport, Standing } from '../../../labs/ranking/report.ts';
import { readable } from '../../format.ts';
import { IconButton } from '../../shell/icon-button.tsx';
import { setName } from '../../state/actions.ts';
import { useWords } from '../../text/bilingual.ts';
import { points, WORDS } from './words.ts';

type Props = Pick<Standing, 'page'> & Pick<RankingReport, 'batch'>;

/** What an application would serve, beside the commands that it takes. */
export function ResultsPage({ page: { number, pages, rows, exchanges }, batch }: Props) {
  const words = useWords(WORDS);
  const turnTo = (page: number) => () => setName('page', String(page));
  return (
    <div className="results">
      <div>
        <header>
          <h3>{words.page(number, pages)}</h3>
          <IconButton
            icon={ChevronLeft}
            label={words.previousPage}
            isSpent={number === 1}
            onClick={turnTo(number - 1)}
          />
          <IconButton
            icon={ChevronRight}
            label={words.nextPage}
            isSpent={number === pages}
            onClick={turnTo(number + 1)}
          />
        </header>
        <table className="lab-table" aria-label={words.results}>
          <thead>
            <tr>
              {words.columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ rank, member, name, score }) => (
              <tr key={member}>
                <td>{rank}</td>
                <td>
                  <code>{readable(member)}</code> {name && readable(name)}
                </td>
                <td>{points(score)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="commands" role="group" aria-label={words.commands}>
        {exchanges.map(({ line, reply }) => (
          <p key={line}>
            <code>{line}</code> <samp>{reply}</samp>
          </p>
        ))}
        <p className="remark">{words.fromZero}</p>
        {batch && (
          <>
            <p className="remark batch">
              {words.batch(batch.line, batch.commands, batch.roundTrips)}
            </p>
            {batch.writes.map((line, index) => (
              <p key={index}>
                <code>{line}</code>
              </p>
            ))}
          </>
        )}
      </div>
    </div>
  );
}
