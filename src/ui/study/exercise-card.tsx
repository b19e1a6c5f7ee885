import { useEffect, useEffectEvent, useState } from 'react';
import { completed } from '../../classroom/answer.ts';
import type { Failure } from '../../classroom/grading.ts';
import type { Bytes } from '../../engine/bytes.ts';
import type { Practice } from '../../worker/classroom.ts';
import { askClassroom, NoAnswer } from '../../worker/classroom-connect.ts';
import { readable } from '../format.ts';
import { openPrepared, openText } from '../state/actions.ts';
import { setState } from '../state/store.ts';
import { useWords } from '../text/bilingual.ts';
import { recordAnswer, useProgress } from './progress.ts';
import { Prose } from './prose.tsx';
import { WORDS } from './words.ts';

type Verdict = { answer: string } & (
  | { state: 'checking' | 'passes' | 'noAnswer' }
  | { state: 'fails'; failure: Failure }
);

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
      <p>✕ {words.fault(failure)}</p>
      {failure.error && <p>{words.error(failure.error.line, failure.error.text)}</p>}
      {failure.seed > 1 && <p>{words.otherSeed(failure.seed)}</p>}
    </div>
  );
}

export function ExerciseCard({ id, exercise }: { id: string; exercise: Practice }) {
  const words = useWords(WORDS);
  const answer = useProgress((progress) => progress.answers[id]?.text) ?? '';
  const [setUp, setSetUp] = useState<{ text: string; names: [string, Bytes][] }>();
  const [verdict, setVerdict] = useState<Verdict>();
  const [hintCount, setHintCount] = useState(0);
  const [showsSolution, setShowsSolution] = useState(false);
  const { hints = [] } = exercise;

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

  const tryIt = () => setUp && openText(setUp.text + completed(answer));

  async function check() {
    setVerdict({ answer, state: 'checking' });
    try {
      const failure = await askClassroom<Failure | undefined>((classroom) =>
        classroom.check(exercise, answer),
      );
      setVerdict(failure ? { answer, state: 'fails', failure } : { answer, state: 'passes' });
      if (!failure) recordAnswer(id, { passed: answer });
      if (!failure) tryIt();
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
      {setUp && setUp.names.length > 0 && (
        <p className="aside">
          {words.names}:{' '}
          {setUp.names.map(([name, value]) => (
            <code key={name}>{`\${${name}} = ${readable(value.slice(0, 60))}`}</code>
          ))}
        </p>
      )}
      <textarea
        aria-label={words.answer}
        placeholder={words.placeholder}
        rows={Math.min(Math.max(answer.split('\n').length + 1, 3), 16)}
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        value={answer}
        onChange={({ target }) => recordAnswer(id, { text: target.value })}
        onKeyDown={(event) =>
          event.key === 'Enter' && (event.ctrlKey || event.metaKey) && void check()
        }
      />
      <div className="actions">
        <button className="primary" title="Ctrl+Enter" onClick={() => void check()}>
          {words.check}
        </button>
        <button className="outlined" onClick={tryIt}>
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
      <div role="status">{verdict?.answer === answer && <VerdictNote verdict={verdict} />}</div>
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
