import { withoutSources } from './claims.ts';
import type { Assignment, Words } from './format.ts';
import { answerKeys, PRACTICE_SEEDS } from './grading.ts';
import type { Sheet } from './sheet.ts';

/** A link has little room. The first seed's rows explain a failure, and the others mostly catch pasting. */
const FIRST_ROWS = 24;
const LATER_ROWS = 3;

const plain = (words: Words): Words =>
  typeof words === 'string'
    ? withoutSources(words)
    : { en: withoutSources(words.en), ko: withoutSources(words.ko) };

/** Field by field, so that nothing reaches a student by being forgotten. Throws BrokenExercise. */
export async function makeSheet({ id, title, text, steps, exercises }: Assignment): Promise<Sheet> {
  const sheet: Sheet = {
    keyglassSheet: 1,
    id,
    title,
    text,
    steps: steps?.map((step) => ({
      ...step,
      text: plain(step.text),
      after: step.after && plain(step.after),
    })),
    exercises: [],
  };
  for (const exercise of exercises) {
    const { id, title, task, setup, checks, allow, hints, points } = exercise;
    const keys = await answerKeys(exercise, PRACTICE_SEEDS);
    for (const [index, { expected }] of keys.entries())
      for (const each of expected)
        each.rows &&= each.rows.slice(0, index === 0 ? FIRST_ROWS : LATER_ROWS);
    sheet.exercises.push({ id, title, task, setup, checks, allow, hints, points, keys });
  }
  return sheet;
}
