/** Between an exercise and the form in which it is written. */
import { readCheck, writeCheck } from '../../classroom/editing.ts';
import { Mistake, readAssignment, writeAssignment } from '../../classroom/file.ts';
import type { Assignment, Exercise, Words } from '../../classroom/format.ts';
import { slug } from '../files.ts';
import type { Form } from './draft.ts';

/** A seed of the scenario's own would give every student, and the marking, the same data. */
export const newForm = (scenario: string): Form => ({
  id: '',
  title: '',
  task: '',
  setup: scenario.replace(/^[ \t]*@seed\b.*\n?/gim, '').replace(/([^\n])$/, '$1\n'),
  checks: [],
  solution: '',
});

export const formOf = (exercise: Exercise): Form => ({
  ...exercise,
  checks: exercise.checks.map((check) => ({ line: writeCheck(check), isOn: true })),
});

/** Text in two languages keeps the other one. */
export const reworded = (old: Words | undefined, language: 'en' | 'ko', text: string): Words =>
  typeof old === 'object' ? { ...old, [language]: text } : text;

function freshId(title: Words, { exercises }: Assignment): string {
  const stem =
    slug(typeof title === 'string' ? title : title.en)
      .toLowerCase()
      .replace(/^-|-$/g, '') || 'exercise';
  let id = stem;
  for (let number = 2; exercises.some((exercise) => exercise.id === id); number++)
    id = `${stem}-${number}`;
  return id;
}

/** The exercise as an assignment of its own, for a review; or else what keeps it from being read. */
export function exerciseIn(
  form: Form,
  assignment: Assignment,
): { exercise: Exercise; text: string } | Mistake {
  try {
    const hints = form.hints?.filter((hint) => hint !== '');
    const exercise: Exercise = {
      ...form,
      id: form.id || freshId(form.title, assignment),
      checks: form.checks
        .filter(({ isOn, line }) => isOn && line.trim())
        .map(({ line }) => readCheck(line)),
      hints: hints?.length ? hints : undefined,
    };
    const text = writeAssignment({ keyglass: 1, id: 'form', title: '', exercises: [exercise] });
    readAssignment(text);
    return { exercise, text };
  } catch (error) {
    if (error instanceof Mistake) return error;
    throw error;
  }
}
