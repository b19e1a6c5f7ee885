import type { Audit, Disagreement } from '../../../labs/index/report.ts';
import { readable } from '../../format.ts';
import { useWords } from '../../text/bilingual.ts';
import { KeyButton } from './sample.tsx';
import { WORDS } from './words.ts';

function Row({ row, indexKey, field, isRowGone, inHash, inIndex, cause }: Disagreement) {
  const words = useWords(WORDS).checker;
  const stored = field
    ? `${readable(field)}: ${inHash === undefined ? '–' : readable(inHash)}`
    : words.exists;
  const listed = field ? inIndex.map(readable).join(', ') : words.listed;
  return (
    <tr>
      <th scope="row">
        <KeyButton name={row} />
      </th>
      <td>{isRowGone ? words.gone : stored}</td>
      <td>
        {inIndex.length > 0 ? listed : words.unlisted}
        <small>{readable(indexKey)}</small>
      </td>
      <td>
        <code>{cause?.text}</code>
        {cause && <small>{words.line(cause.line)}</small>}
      </td>
    </tr>
  );
}

export function Checker({ audit }: { audit: Audit }) {
  const { checker: words, row } = useWords(WORDS);
  const { rowCount, faultyRowCount, faultCount, disagreements } = audit;
  return (
    <>
      <p className="verdict" role="status" data-holds={faultCount === 0}>
        <b>{words.name}:</b>{' '}
        {faultCount === 0 ? words.sound(rowCount) : words.faulty(faultyRowCount)}
      </p>
      {faultCount > 0 && (
        <div className="wide">
          <table className="lab-table rows faults" aria-label={words.name}>
            <thead>
              <tr>
                {[row, ...words.headings].map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {disagreements.map((disagreement) => (
                <Row key={`${disagreement.row} ${disagreement.indexKey}`} {...disagreement} />
              ))}
            </tbody>
          </table>
        </div>
      )}
      {faultCount > disagreements.length && (
        <p className="aside">{words.more(faultCount - disagreements.length)}</p>
      )}
    </>
  );
}
