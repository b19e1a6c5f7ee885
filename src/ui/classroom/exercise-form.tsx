import { useState } from 'react';
import { completed, linesAfter } from '../../classroom/answer.ts';
import { withExercise, writeCheck } from '../../classroom/editing.ts';
import { type Cause, Mistake } from '../../classroom/file.ts';
import { type Assignment, inLanguage } from '../../classroom/format.ts';
import { askInstructor, NoAnswer } from '../../worker/classroom-connect.ts';
import { openText } from '../state/actions.ts';
import { usePlayground } from '../state/store.ts';
import { WORDS as STUDY } from '../study/words.ts';
import { useLanguage, useWords } from '../text/bilingual.ts';
import { CheckList } from './check-list.tsx';
import { changeDraft, changeForm, type Form, useDraft } from './draft.ts';
import { Field } from './field.tsx';
import { exerciseIn, reworded } from './form.ts';
import { Remarks } from './remarks.tsx';
import { reportFault, useReview } from './use-review.ts';
import { WORDS } from './words.ts';

/** The checks that are on stay as they are. Gives the cause if the lines can't be run. */
async function proposeChecks(): Promise<Cause | undefined> {
  const { setup = '', solution } = useDraft.getState().form!;
  try {
    const proposed = await askInstructor((instructor) => instructor.propose(setup, solution));
    if ('halt' in proposed) return ['badLines', proposed.part, proposed.halt];
    const { checks = [], allow = [] } = useDraft.getState().form ?? {};
    const kept = checks.filter(({ isOn }) => isOn);
    const fresh = proposed.proposals
      .map(({ check, isAdvised }) => ({ line: writeCheck(check), isOn: isAdvised }))
      .filter(({ line }) => !kept.some((check) => check.line === line));
    const allowed = [...new Set([...allow, ...proposed.allow])];
    changeForm({ checks: [...kept, ...fresh], allow: allowed.length > 0 ? allowed : undefined });
  } catch (error) {
    if (error instanceof NoAnswer) return ['neverEnds'];
    reportFault(error as Error);
  }
  return undefined;
}

export function ExerciseForm({ form, assignment }: { form: Form; assignment: Assignment }) {
  const words = useWords(WORDS);
  const { takeLines } = useWords(STUDY);
  const language = useLanguage();
  const scenario = usePlayground((state) => state.text);
  const [refusal, setRefusal] = useState<{ cause: Cause; lines: string }>();
  const { title, task, setup = '', solution, checks, hints = [], points } = form;

  const lacks = [
    inLanguage(title, language).trim() === '' && words.title,
    inLanguage(task, language).trim() === '' && words.task,
    solution.trim() === '' && words.solution,
    !checks.some(({ isOn, line }) => isOn && line.trim()) && words.checks,
  ].filter((name) => name !== false);
  const made = lacks.includes(words.checks) ? undefined : exerciseIn(form, assignment);
  const ready = made instanceof Mistake ? undefined : made;
  const review = useReview(ready?.text);
  const cause =
    refusal?.lines === setup + solution ? refusal.cause : made instanceof Mistake && made.cause;

  const start = setup.trim() === '' ? '' : `${setup.trimEnd()}\n`;
  const typed = linesAfter(start, scenario);
  const canTake = typed !== '' && completed(typed) !== completed(solution);

  async function propose(lines = solution) {
    changeForm({ solution: lines });
    const why = await proposeChecks();
    setRefusal(why && { cause: why, lines: setup + lines });
  }

  function keep() {
    if (!ready || lacks.length > 0) return;
    changeDraft({ text: withExercise(useDraft.getState().text, ready.exercise), form: undefined });
  }

  return (
    <>
      <h2>{form.id ? words.editExercise : words.newExercise}</h2>
      <Field
        label={words.title}
        value={inLanguage(title, language)}
        onChange={(text) => changeForm({ title: reworded(title, language, text) })}
      />
      <Field
        kind="prose"
        label={words.task}
        value={inLanguage(task, language)}
        placeholder={words.taskHelp}
        onChange={(text) => changeForm({ task: reworded(task, language, text) })}
      />
      <Field
        kind="code"
        label={words.setup}
        help={words.setupHelp}
        value={setup}
        placeholder="@repeat 1..20 ZADD board ${rand(0,999)} user:${i}"
        onChange={(text) => changeForm({ setup: text })}
      />
      <Field
        kind="code"
        label={words.solution}
        help={words.solutionHelp}
        value={solution}
        onChange={(text) => changeForm({ solution: text })}
      />
      <div className="actions">
        {canTake && (
          <button className="primary" onClick={() => void propose(typed)}>
            {takeLines(typed.split('\n').length)}
          </button>
        )}
        <button
          className="outlined"
          onClick={() => openText(start + (solution.trim() && completed(solution)))}
        >
          {words.runIt}
        </button>
      </div>
      <CheckList checks={checks} onPropose={() => void propose()} />
      <Remarks review={cause ? { mistakes: [{ line: 1, cause }], warnings: [] } : review} />
      {[...hints, ''].map((hint, index) => (
        <Field
          key={index}
          label={words.hint(index + 1)}
          value={inLanguage(hint, language)}
          onChange={(text) =>
            changeForm({ hints: hints.toSpliced(index, 1, reworded(hint, language, text)) })
          }
        />
      ))}
      <label className="points">
        {words.points}
        <input
          type="number"
          min={0}
          step="any"
          placeholder="1"
          value={points ?? ''}
          onChange={({ target }) =>
            changeForm({ points: target.value === '' ? undefined : target.valueAsNumber })
          }
        />
      </label>
      {lacks.length > 0 && <p className="aside">{words.lacks(lacks.join(', '))}</p>}
      <div className="actions">
        <button className="primary" aria-disabled={!ready || lacks.length > 0} onClick={keep}>
          {words.keepExercise}
        </button>
        <button
          className="quiet"
          onClick={() => confirm(words.discardAsk) && changeDraft({ form: undefined })}
        >
          {words.discard}
        </button>
      </div>
    </>
  );
}
