import { Play } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Step } from '../../classroom/format.ts';
import { askClassroom } from '../../worker/classroom-connect.ts';
import { openText } from '../state/actions.ts';
import { getState } from '../state/store.ts';
import { useWords } from '../text/bilingual.ts';
import { record, useProgress } from './progress.ts';
import { Prose } from './prose.tsx';
import { WORDS } from './words.ts';

const NOT_BEGUN = { done: 0, guesses: {} as Record<string, string> };

interface PredictionProps {
  choices: string[];
  guess: string | undefined;
  /** The scenario up to and including this step, once it has been run. */
  ran: string | undefined;
  onGuess: (choice: string) => void;
}

function Prediction({ choices, guess, ran, onGuess }: PredictionProps) {
  const words = useWords(WORDS);
  const [reply, setReply] = useState<string>();
  useEffect(() => {
    if (ran !== undefined)
      void askClassroom((classroom) => classroom.lastReplyOf(ran)).then(setReply);
  }, [ran]);
  return (
    <fieldset className="prediction" disabled={ran !== undefined}>
      <legend>{words.predict}</legend>
      {choices.map((choice) => (
        <label key={choice} data-is-right={reply === undefined ? undefined : choice === reply}>
          <input type="radio" checked={choice === guess} onChange={() => onGuess(choice)} />
          <code>{choice}</code>
        </label>
      ))}
      {reply !== undefined && (
        <p role="status">
          <b>{reply === guess ? `✓ ${words.guessedRight}` : `✕ ${words.guessedWrong(reply)}`}</b>
        </p>
      )}
    </fieldset>
  );
}

/** A step opens the scenario as it stands after it, whatever was typed meanwhile, so its text stays true. */
export function Steps({ lesson, steps }: { lesson: string; steps: Step[] }) {
  const words = useWords(WORDS);
  const { done, guesses } = useProgress((progress) => progress.steps[lesson]) ?? NOT_BEGUN;
  const list = useRef<HTMLOListElement>(null);
  const save = (change: Partial<typeof NOT_BEGUN>) =>
    record((progress) => ({
      steps: { ...progress.steps, [lesson]: { done, guesses, ...change } },
    }));
  const textAfter = (index: number) =>
    steps
      .slice(0, index + 1)
      .map(({ run }) => (run ? `${run.trimEnd()}\n` : ''))
      .join('');

  // An example or another lesson makes way for this one. The learner's own work stays.
  const begin = useEffectEvent(() => {
    const { text, prepared } = getState();
    if (text === prepared) openText(textAfter(done - 1));
  });
  useEffect(() => begin(), []);

  function runStep(index: number) {
    openText(textAfter(index));
    save({ done: Math.max(done, index + 1) });
    requestAnimationFrame(() => list.current?.children[index].scrollIntoView({ block: 'start' }));
  }

  // A step with nothing to run doesn't hold the next one back.
  const next = steps.findIndex(({ run }, index) => index >= done && run);
  return (
    <ol ref={list} className="steps" data-has-run={done > 0}>
      {steps
        .slice(0, next === -1 ? undefined : next + 1)
        .map(({ text, run, predict, after }, index) => {
          const isDone = index < done || !run;
          const mustGuess = !isDone && predict !== undefined && guesses[index] === undefined;
          return (
            <li key={index} aria-label={words.step(index + 1)}>
              <Prose words={text} />
              {run && <pre tabIndex={0}>{run.trimEnd()}</pre>}
              {predict && (
                <Prediction
                  choices={predict}
                  guess={guesses[index]}
                  ran={isDone ? textAfter(index) : undefined}
                  onGuess={(choice) => save({ guesses: { ...guesses, [index]: choice } })}
                />
              )}
              {run && (
                <button
                  className={isDone ? 'outlined' : 'primary'}
                  aria-disabled={mustGuess}
                  onClick={mustGuess ? undefined : () => runStep(index)}
                >
                  <Play size={13} aria-hidden />
                  {isDone ? words.runAgain : words.run}
                </button>
              )}
              {isDone && after && <Prose words={after} />}
            </li>
          );
        })}
    </ol>
  );
}
