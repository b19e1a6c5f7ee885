import type { Bytes } from '../../../engine/bytes.ts';
import { escapeBytes } from '../../../engine/protocol/quote.ts';
import type { CostReport } from '../../../labs/cost/report.ts';
import type { Cost } from '../../../scenario/cost.ts';
import { useWords } from '../../text/bilingual.ts';
import { FIGURES } from './figures.ts';
import { WORDS } from './words.ts';

const COLUMNS = ['roundTrips', 'bytesSent', 'bytesReceived', 'work', 'network'] as const;

/** Each line of RESP is a chip, so that the framing can be told from the content. */
function Wire({ name, bytes }: { name: string; bytes: Bytes }) {
  const lines = bytes.split(/(?<=\r\n)/);
  return (
    <p className="wire">
      <b>{name}</b>
      {lines.map((line, index) => (
        <code
          key={index}
          data-frames={/^[*$%~]-?\d+\r\n$/.test(line) && !lines[index - 1]?.match(/^\$\d/)}
        >
          {escapeBytes(line.replace(/\r\n$/, ''), true)}
          <small>{line.endsWith('\r\n') ? '\\r\\n' : '…'}</small>
        </code>
      ))}
    </p>
  );
}

export function Ledger({
  report: { lines, earlier, total, wire, roundTrip },
}: {
  report: CostReport;
}) {
  const words = useWords(WORDS);
  if (lines.length === 0) return <p className="aside">{words.nothing}</p>;
  const cells = (cost: Cost) =>
    COLUMNS.map((name) => (
      <td key={name}>
        {FIGURES[name].format(FIGURES[name].of(cost, roundTrip))}
        {cost.isPartial && '*'}
      </td>
    ));
  return (
    <>
      {wire && <h3>{words.wire}</h3>}
      {wire && <Wire name={words.figures.bytesSent} bytes={wire.sent} />}
      {wire?.received !== undefined && (
        <Wire name={words.figures.bytesReceived} bytes={wire.received} />
      )}
      <table className="lab-table ledger" aria-label={words.ledger}>
        <thead>
          <tr>
            <th scope="col">{earlier > 0 ? words.earlier(earlier) : words.line}</th>
            {COLUMNS.map((name) => (
              <th key={name} scope="col">
                {words.figures[name]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ line, source, cost }) => (
            <tr key={line}>
              <th scope="row">
                <code>{source}</code>
              </th>
              {cells(cost)}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{words.total}</th>
            {cells(total)}
          </tr>
        </tfoot>
      </table>
      {total.isPartial && <p className="aside">{words.partial}</p>}
    </>
  );
}
