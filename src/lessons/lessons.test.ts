import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { claimsIn } from '../classroom/claims.ts';
import { readAssignment } from '../classroom/file.ts';
import { review } from '../classroom/review.ts';

const FOLDER = 'src/lessons/';
const names = readdirSync(FOLDER).filter((name) => name.endsWith('.yaml'));

function wordsOf({ title, text, steps, exercises }) {
  const ofSteps = steps.flatMap((step) => [step.text, step.after]);
  const ofExercises = exercises.flatMap((exercise) => [
    exercise.title,
    exercise.task,
    ...exercise.hints,
  ]);
  return [title, text, ...ofSteps, ...ofExercises].filter(Boolean);
}

describe.each(names)('%s', (name) => {
  const read = () => readAssignment(readFileSync(FOLDER + name, 'utf8'));

  test('its claims are true, its right answers pass, and the empty and wrong ones fail', async () => {
    expect((await review(read())).map(({ message }) => message)).toEqual([]);
  });

  test('has a prediction, and exercises with hints and a wrong answer', () => {
    const { id, steps, exercises } = read().assignment;
    expect(name).toMatch(new RegExp(`^\\d{3}-${id}\\.yaml$`));
    expect(steps.some((step) => step.predict && step.after)).toBe(true);
    expect(exercises.length).toBeGreaterThanOrEqual(2);
    expect(
      exercises.filter(({ hints, wrong }) => !(hints?.length >= 2 && wrong?.length >= 1)),
    ).toEqual([]);
  });

  test('says the same in English and Korean', () => {
    const sources = (text) =>
      claimsIn(text)
        .map(({ source }) => source)
        .sort();
    for (const { en, ko } of wordsOf(read().assignment)) {
      expect(ko).toMatch(/[가-힣]/);
      expect(sources(ko)).toEqual(sources(en));
    }
  });
});
