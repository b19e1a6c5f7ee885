import type { Comparison } from '../../../labs/index/report.ts';
import type { Schema } from '../../../labs/index/schema.ts';
import { readable } from '../../format.ts';
import { showKey } from '../../state/actions.ts';
import { useWords } from '../../text/bilingual.ts';
import { WORDS } from './words.ts';

export const KeyButton = ({ name }: { name: string }) => (
  <button className="line-button" onClick={() => showKey(name)}>
    {readable(name)}
  </button>
);

export function Sample({
  schema,
  comparison: { sample },
}: {
  schema: Schema;
  comparison: Comparison;
}) {
  const words = useWords(WORDS);
  if (sample.length === 0) return undefined;
  return (
    <>
      <h3>{words.sample}</h3>
      <div className="wide">
        <table className="lab-table rows" aria-label={words.sample}>
          <thead>
            <tr>
              <th scope="col">{words.row}</th>
              {schema.columns.map(({ name }) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sample.map(({ key, cells }) => (
              <tr key={key}>
                <th scope="row">
                  <KeyButton name={key} />
                </th>
                {cells.map((cell, place) => (
                  <td key={place}>{cell && readable(cell)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
