import { X } from 'lucide-react';
import { completed, preamble } from '../../classroom/answer.ts';
import { type Assignment, type Exercise, inLanguage } from '../../classroom/format.ts';
import { type Entry, type Mark, neverEnds } from '../../classroom/gradebook.ts';
import { describeNotes } from '../../classroom/gradebook-csv.ts';
import { IconButton } from '../shell/icon-button.tsx';
import { openText } from '../state/actions.ts';
import { openFailure } from '../study/exercise-card.tsx';
import { WORDS as STUDY } from '../study/words.ts';
import { useLanguage, useWords } from '../text/bilingual.ts';
import { MadeAt, WithPaths } from './hand-in-facts.tsx';
import { nameOf } from './marks-table.tsx';
import { MARK_WORDS } from './mistake-words.ts';
import { WORDS } from './words.ts';

const LONGEST_SHOWN = 5000;

/** Opens the attempt in the playground, on the data that it was marked on. An endless one gets its set-up alone. */
export function replay(exercise: Exercise, { answer, seed, failure }: Mark): void {
  if (neverEnds(failure)) openText(preamble(exercise, seed));
  else if (failure && failure.kind !== 'stopped') openFailure(failure);
  else openText(preamble(exercise, seed) + completed(answer));
}

const Answer = ({ text }: { text: string }) =>
  text !== '' && <pre>{text.slice(0, LONGEST_SHOWN)}</pre>;

function Marked({ exercise, mark: { answer, failure } }: { exercise: Exercise; mark: Mark }) {
  const study = useWords(STUDY);
  const { flaw } = useWords(MARK_WORDS);
  const error = failure?.kind === 'stopped' ? undefined : failure?.error;
  return (
    <>
      <h3>{inLanguage(exercise.title, useLanguage())}</h3>
      <Answer text={answer} />
      <div className="verdict" data-holds={!failure}>
        <p>{failure ? `✕ ${flaw(failure)}` : `✓ ${study.passed}`}</p>
        {error && <p>{study.error(error.line, error.text)}</p>}
      </div>
    </>
  );
}

interface Props {
  assignment: Assignment;
  entry: Entry;
  exercise?: number;
  onRemove: () => void;
  onClose: () => void;
}

export function AttemptCard({ assignment, entry, exercise, onRemove, onClose }: Props) {
  const words = useWords(WORDS);
  const notes = describeNotes(entry.notes, useWords(MARK_WORDS));
  const isWhole = exercise === undefined;
  return (
    <section className="attempt stack" aria-label={words.attempt} aria-live="polite" tabIndex={0}>
      <div className="title-row">
        <h2>{nameOf(entry)}</h2>
        <IconButton icon={X} label={words.close} onClick={onClose} />
      </div>
      {isWhole && (
        <p className="aside">
          <WithPaths text={entry.source} />
        </p>
      )}
      <MadeAt handIn={entry.handIn} />
      {isWhole && notes && (
        <p className="verdict caution">
          <WithPaths text={notes} />
        </p>
      )}
      {entry.marks
        ? entry.marks.map(
            (mark, index) =>
              (isWhole || index === exercise) && (
                <Marked key={index} exercise={assignment.exercises[index]} mark={mark} />
              ),
          )
        : Object.entries(entry.handIn?.answers ?? {}).map(([id, text]) => (
            <div key={id}>
              <h3>{id}</h3>
              <Answer text={text} />
            </div>
          ))}
      {isWhole && (
        <button className="outlined" onClick={onRemove}>
          {words.removeHandIn}
        </button>
      )}
    </section>
  );
}
