import { memo, useMemo } from 'react';
import { type Assignment, inLanguage } from '../../classroom/format.ts';
import { type Entry, type Mark, neverEnds, pointsOf, sum } from '../../classroom/gradebook.ts';
import { describeNotes } from '../../classroom/gradebook-csv.ts';
import { useLanguage, useWords } from '../text/bilingual.ts';
import { MadeAt, WithPaths } from './hand-in-facts.tsx';
import { MARK_WORDS } from './mistake-words.ts';
import { WORDS } from './words.ts';

/** A hand-in, by its place in the pile, and one of its answers or else all. */
export interface Choice {
  row: number;
  exercise?: number;
}

const BY_NAME = new Intl.Collator(undefined, { numeric: true });
/** More titles than this are turned on their side. */
const MOST_LEVEL_TITLES = 6;
const SIGNS = { passed: '✓', failed: '✕', blank: '–', endless: '∞' };

function stateOf({ failure }: Mark): keyof typeof SIGNS {
  if (!failure) return 'passed';
  if (failure.kind === 'empty') return 'blank';
  return neverEnds(failure) ? 'endless' : 'failed';
}

/** A zip's own name is the same for everyone, and the folder inside it tells who. */
export const nameOf = ({ handIn, source }: Entry): string =>
  handIn?.name.trim() || source.replace(/^[^/]*\.zip\//i, '');

interface RowProps {
  entry: Entry;
  row: number;
  titles: string[];
  chosen?: Choice;
  onChoose: (choice: Choice, entry: Entry) => void;
}

const Row = memo(function Row({ entry, row, titles, chosen, onChoose }: RowProps) {
  const words = useWords(WORDS);
  const notes = describeNotes(entry.notes, useWords(MARK_WORDS));
  const name = nameOf(entry);
  return (
    <>
      <tr aria-current={chosen !== undefined}>
        <th scope="row">
          <button title={entry.source} onClick={() => onChoose({ row }, entry)}>
            <WithPaths text={name} />
          </button>
        </th>
        {entry.marks?.map((mark, exercise) => (
          <td key={exercise}>
            <button
              data-state={stateOf(mark)}
              aria-label={`${name}, ${titles[exercise]}: ${words.states[stateOf(mark)]}`}
              aria-current={chosen?.exercise === exercise}
              onClick={() => onChoose({ row, exercise }, entry)}
            >
              {SIGNS[stateOf(mark)]}
            </button>
          </td>
        ))}
        {entry.marks ? (
          <td className="total">{entry.total}</td>
        ) : (
          <td className="note" colSpan={titles.length + 1}>
            <WithPaths text={notes} />
          </td>
        )}
      </tr>
      {entry.marks && notes && (
        <tr className="notes" aria-current={chosen !== undefined}>
          <td className="note" colSpan={titles.length + 2}>
            <WithPaths text={notes} />
            <MadeAt handIn={entry.handIn} />
          </td>
        </tr>
      )}
    </>
  );
});

interface Props {
  assignment: Assignment;
  entries: Entry[];
  chosen?: Choice;
  onChoose: (choice: Choice, entry: Entry) => void;
}

export function MarksTable({ assignment: { exercises }, entries, chosen, onChoose }: Props) {
  const words = useWords(WORDS);
  const language = useLanguage();
  const titles = useMemo(
    () => exercises.map(({ title }) => inLanguage(title, language)),
    [exercises, language],
  );
  const marked = entries.flatMap(({ marks }) => (marks ? [marks] : []));
  // What needs the instructor's attention comes first.
  const rows = [...entries.entries()].sort(
    ([, a], [, b]) =>
      Math.sign(b.notes.length) - Math.sign(a.notes.length) ||
      BY_NAME.compare(nameOf(a), nameOf(b)),
  );
  return (
    <div className="marks" data-is-crowded={titles.length > MOST_LEVEL_TITLES}>
      <table aria-label={words.marks}>
        <thead>
          <tr>
            <th scope="col">{words.student}</th>
            {titles.map((title, index) => (
              <th key={index} scope="col" title={title}>
                <span className="exercise-title">{title}</span>
              </th>
            ))}
            <th scope="col" className="total">
              {words.outOf(sum(exercises.map(pointsOf)))}
            </th>
          </tr>
        </thead>
        <tbody>
          {marked.length > 0 && (
            <tr className="rates">
              <th scope="row">{words.passRate}</th>
              {titles.map((_, index) => (
                <td key={index}>
                  {Math.round(
                    (100 * marked.filter((marks) => !marks[index].failure).length) / marked.length,
                  )}
                </td>
              ))}
              <td />
            </tr>
          )}
          {rows.map(([row, entry]) => (
            <Row
              key={row}
              {...{ entry, row, titles, onChoose }}
              chosen={chosen?.row === row ? chosen : undefined}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}
