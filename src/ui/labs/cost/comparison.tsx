import { fromText } from '../../../engine/bytes.ts';
import type { Approach } from '../../../labs/cost/report.ts';
import { writeWord } from '../../../scenario/words.ts';
import { size } from '../../format.ts';
import { run } from '../../state/actions.ts';
import { useWords } from '../../text/bilingual.ts';
import { useText } from '../../text/text.ts';
import { FIGURE_NAMES, FIGURES } from './figures.ts';
import { WORDS } from './words.ts';

function Row({
  name,
  values,
  format,
}: {
  name: string;
  values: number[];
  format: (value: number) => string;
}) {
  const least = Math.min(...values);
  const isContest = values.some((value) => value !== least);
  return (
    <tr>
      <th scope="row">{name}</th>
      {values.map((value, index) => (
        <td key={index} className={isContest && value === least ? 'is-best' : undefined}>
          {format(value)}
        </td>
      ))}
    </tr>
  );
}

export function Comparison({
  approaches,
  roundTrip,
}: {
  approaches: Approach[];
  roundTrip: number;
}) {
  const t = useText();
  const words = useWords(WORDS);
  const memories = approaches.map(({ memory }) => memory);
  return (
    <table className="lab-table" aria-label={words.comparison}>
      <thead>
        <tr>
          <td />
          {approaches.map(({ name }) => (
            <th key={name} scope="col">
              <button
                className="approach"
                title={words.run(name)}
                onClick={() => run(`@finish ${writeWord(fromText(name))}`)}
              >
                {name}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {FIGURE_NAMES.map((figure) => (
          <Row
            key={figure}
            name={words.figures[figure]}
            values={approaches.map(({ cost }) => FIGURES[figure].of(cost, roundTrip))}
            format={FIGURES[figure].format}
          />
        ))}
        {memories.some((memory) => memory > 0) && (
          <Row name={words.memory} values={memories} format={size} />
        )}
        {approaches.some(({ result, problem }) => result ?? problem) && (
          <tr>
            <th scope="row">{words.result}</th>
            {approaches.map(({ name, result, problem }) => (
              <td key={name}>
                <code>{problem ? t.problem(problem) : result}</code>
              </td>
            ))}
          </tr>
        )}
      </tbody>
    </table>
  );
}
