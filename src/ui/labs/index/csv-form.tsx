import { useState } from 'react';
import {
  type Offer,
  readUpload,
  scenarioFor,
  type Upload,
} from '../../../labs/index/csv/import.ts';
import { DECIMAL_MARKS } from '../../../labs/index/csv/numbers.ts';
import { SheetError, type SheetProblem } from '../../../labs/index/csv/sheet.ts';
import { openText } from '../../state/actions.ts';
import { useWords } from '../../text/bilingual.ts';
import { PROBLEM_WORDS } from './problem-words.ts';
import { WORDS } from './words.ts';

const CELLS_SHOWN = 3;
const MARK_EXAMPLES = { '.': '1,234.5', ',': '1.234,5' };

function attempt<Result>(act: () => Result): { result?: Result; problem?: SheetProblem } {
  try {
    return { result: act() };
  } catch (error) {
    if (error instanceof SheetError) return { problem: error.problem };
    throw error;
  }
}

function OfferRow({ offer, change }: { offer: Offer; change: (offer: Offer) => void }) {
  const { kinds, csv: words } = useWords(WORDS);
  const { name, cells, latitudes, index, choices } = offer;
  const firsts = cells
    .slice(0, CELLS_SHOWN)
    .map(({ text }, row) => (latitudes ? `${text} ${latitudes[row].text}` : text));
  return (
    <tr>
      <th scope="row">
        <code>{name}</code>
      </th>
      <td>
        <select
          aria-label={words.indexOf(name)}
          value={index ?? 'none'}
          onChange={({ target }) =>
            change({ ...offer, index: choices.find((kind) => kind === target.value) })
          }
        >
          {[...choices, 'none' as const].map((kind) => (
            <option key={kind} value={kind}>
              {kinds[kind]}
            </option>
          ))}
        </select>
      </td>
      <td>{firsts.join(' · ')}</td>
    </tr>
  );
}

function Choices({ upload, change }: { upload: Upload; change: (upload: Upload) => void }) {
  const words = useWords(WORDS).csv;
  const { offers, skipped, mark } = upload;
  return (
    <>
      <p className="aside">
        {words.read(offers[0].cells.length)} {skipped.length > 0 && words.skipped(skipped)}
      </p>
      <table className="lab-table rows" aria-label={words.columns}>
        <tbody>
          {offers.map((offer, place) => (
            <OfferRow
              key={offer.name}
              offer={offer}
              change={(changed) => change({ ...upload, offers: offers.with(place, changed) })}
            />
          ))}
        </tbody>
      </table>
      <label>
        {words.numbers}
        <select
          value={mark ?? ''}
          onChange={({ target }) =>
            change({ ...upload, mark: DECIMAL_MARKS.find((one) => one === target.value) })
          }
        >
          <option value="">{words.unstated}</option>
          {DECIMAL_MARKS.map((one) => (
            <option key={one} value={one}>
              {MARK_EXAMPLES[one]}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}

export default function CsvForm({
  name,
  bytes,
  close,
}: {
  name: string;
  bytes: Uint8Array;
  close: () => void;
}) {
  const words = useWords(WORDS).csv;
  const problems = useWords(PROBLEM_WORDS);
  const [{ result: upload, problem }, setReading] = useState(() =>
    attempt(() => readUpload(bytes)),
  );

  function build() {
    const { result: text, problem: refusal } = attempt(() => scenarioFor(upload!));
    if (text === undefined) return setReading({ result: upload, problem: refusal });
    close();
    openText(text);
  }

  return (
    <section className="csv-form" aria-label={name}>
      <h3>{name}</h3>
      {upload && <Choices upload={upload} change={(result) => setReading({ result })} />}
      {problem && (
        <p className="verdict" data-holds="false" role="alert">
          {problems.sheet(problem)}
        </p>
      )}
      <div className="lab-controls">
        {upload && (
          <button className="primary" onClick={build}>
            {words.build}
          </button>
        )}
        <button className="quiet" onClick={close}>
          {words.cancel}
        </button>
      </div>
    </section>
  );
}
