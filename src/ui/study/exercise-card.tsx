import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { completed, linesAfter } from '../../classroom/answer.ts';
import { inLanguage } from '../../classroom/format.ts';
import type { Failure } from '../../classroom/grading.ts';
import type { Bytes } from '../../engine/bytes.ts';
import type { Practice } from '../../worker/classroom.ts';
import { askClassroom, NoAnswer } from '../../worker/classroom-connect.ts';
import { readable } from '../format.ts';
import { reveal } from '../reveal.ts';
import { openPrepared, openText } from '../state/actions.ts';
import { setState, usePlayground } from '../state/store.ts';
import { useWords } from '../text/bilingual.ts';
import { CodeBox } from './code-box.tsx';
import { recordAnswer, useProgress } from './progress.ts';
import { Prose } from './prose.tsx';
import { WORDS } from './words.ts';

type Verdict = { answer: string } & (
  | { state: 'checking' | 'passes' | 'noAnswer' }
  | { state: 'fails'; failure: Failure }
);

const MARGIN = 12;

function bringIntoSight(element: Element | null | undefined): void {
  const panel = element?.closest('.study');
  if (panel) reveal(element!, panel, MARGIN);
}

/** The set-up's other names are its own scaffolding. */
function mentions({ task }: Practice, name: string): boolean {
  const text = inLanguage(task, 'en');
  return text.includes(`\${${name}}`) || text.includes(`\`${name}\``);
}

/** A failure opens on the data that it failed on, at the picture that shows why. */
export function openFailure(failure: Failure): void {
  const key = failure.kind === 'differs' ? failure.key : undefined;
  openPrepared({
    text: failure.scenario,
    position: {},
    view: failure.kind === 'race' ? { view: 'race' } : { key },
  });
}

function VerdictNote({ verdict }: { verdict: Verdict }) {
  const words = useWords(WORDS);
  if (verdict.state !== 'fails') {
    const holds = { checking: undefined, passes: true, noAnswer: false }[verdict.state];
    return (
      <p className="verdict" data-holds={holds}>
        {holds && '✓ '}
        {words[verdict.state]}
      </p>
    );
  }
  const { failure } = verdict;
  return (
    <div className="verdict" data-holds={false}>
      {failure.error && <p>{words.error(failure.error.line, failure.error.text)}</p>}
      <p>✕ {words.fault(failure)}</p>
      {failure.seed > 1 && <p>{words.otherSeed(failure.seed)}</p>}
    </div>
  );
}

interface Props {
  id: string;
  exercise: Practice;
  /** Whether the learner opened it. One that opens by itself leaves the introduction in sight. */
  isPicked: boolean;
}

export function ExerciseCard({ id, exercise, isPicked }: Props) {
  const words = useWords(WORDS);
  const written = useProgress((progress) => progress.answers[id]?.text) ?? '';
  const [setUp, setSetUp] = useState<{ text: string; names: [string, Bytes][] }>();
  const [verdict, setVerdict] = useState<Verdict>();
  const [hintCount, setHintCount] = useState(0);
  const [showsSolution, setShowsSolution] = useState(false);
  const { hints = [] } = exercise;
  const names = setUp?.names.filter(([name]) => mentions(exercise, name)) ?? [];
  // A failed race is opened with lines of its own, which nobody typed.
  const typed = usePlayground(({ text, prepared }) =>
    setUp && text !== prepared && !text.includes('\n@program check ')
      ? linesAfter(setUp.text, text)
      : '',
  );
  const canTake = typed !== '' && completed(typed) !== completed(written);

  const status = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (verdict) bringIntoSight(status.current);
  }, [verdict]);
  useEffect(() => {
    if (setUp && isPicked) bringIntoSight(status.current!.closest('.exercise'));
  }, [setUp, isPicked]);

  const begin = useEffectEvent((prepared: NonNullable<typeof setUp>) => {
    setSetUp(prepared);
    openText(prepared.text);
  });
  useEffect(() => {
    let isCurrent = true;
    void askClassroom((classroom) => classroom.setUp(exercise)).then(
      (prepared) => isCurrent && begin(prepared),
    );
    return () => {
      isCurrent = false;
    };
  }, [exercise]);

  const tryIt = (answer: string) => setUp && openText(setUp.text + completed(answer));

  /** With nothing in the box, the answer is what was typed at the prompt. */
  async function check() {
    const answer = written.trim() === '' ? typed : written;
    if (answer !== written) recordAnswer(id, { text: answer });
    setVerdict({ answer, state: 'checking' });
    try {
      const failure = await askClassroom<Failure | undefined>((classroom) =>
        classroom.check(exercise, answer),
      );
      setVerdict(failure ? { answer, state: 'fails', failure } : { answer, state: 'passes' });
      if (!failure) recordAnswer(id, { passed: answer });
      if (!failure) tryIt(answer);
      else if (failure.kind !== 'endless') openFailure(failure);
    } catch (error) {
      setVerdict(error instanceof NoAnswer ? { answer, state: 'noAnswer' } : undefined);
      if (!(error instanceof NoAnswer))
        setState({ notice: { kind: 'fault', message: (error as Error).message } });
    }
  }

  return (
    <div className="exercise-body">
      <Prose words={exercise.task} />
      {names.length > 0 && (
        <p className="aside">
          {words.names}:{' '}
          {names.map(([name, value]) => (
            <code key={name}>{`\${${name}} = ${readable(value.slice(0, 60))}`}</code>
          ))}
        </p>
      )}
      <CodeBox
        aria-label={words.answer}
        placeholder={words.placeholder}
        rows={Math.min(Math.max(written.split('\n').length + 1, 3), 16)}
        value={written}
        onChange={(text) => recordAnswer(id, { text })}
        onKeyDown={(event) =>
          event.key === 'Enter' && (event.ctrlKey || event.metaKey) && void check()
        }
      />
      {canTake && (
        <button className="outlined" onClick={() => recordAnswer(id, { text: typed })}>
          {words.takeLines(typed.split('\n').length)}
        </button>
      )}
      <div className="actions">
        <button className="primary" title="Ctrl+Enter" onClick={() => void check()}>
          {words.check}
        </button>
        <button className="outlined" onClick={() => tryIt(written)}>
          {words.try}
        </button>
        {hintCount < hints.length ? (
          <button className="quiet" onClick={() => setHintCount(hintCount + 1)}>
            {words.hint(hints.length - hintCount)}
          </button>
        ) : (
          'solution' in exercise &&
          !showsSolution && (
            <button className="quiet" onClick={() => setShowsSolution(true)}>
              {words.showSolution}
            </button>
          )
        )}
      </div>
      <div ref={status} role="status">
        {verdict?.answer === written && <VerdictNote verdict={verdict} />}
      </div>
      {hints.slice(0, hintCount).map((hint, index) => (
        <div key={index} className="hint" role="note">
          <Prose words={hint} />
        </div>
      ))}
      {showsSolution && 'solution' in exercise && (
        <pre tabIndex={0}>{exercise.solution.trimEnd()}</pre>
      )}
    </div>
  );
}
