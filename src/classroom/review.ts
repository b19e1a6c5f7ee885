/** Runs all of a lesson or an assignment, to find the mistakes that reading it can't. */
import { Attempt, costOf, lastReply, type Passage } from './attempt.ts';
import { claimsIn } from './claims.ts';
import { type AssignmentFile, type Cause, Mistake, type Path } from './file.ts';
import type { Exercise, Step, Words } from './format.ts';
import { answerKeys, grade, markingSeeds, PRACTICE_SEEDS } from './grading.ts';
import { plainly } from './observation.ts';
import { BrokenExercise } from './outcome.ts';

/** `offset` is a line inside the field's text, counted from 1. */
type Finding = [path: Path, cause: Cause, offset?: number];

const inAllLanguages = (words: Words = ''): string[] =>
  typeof words === 'string' ? [words] : Object.values(words);
const withoutCommas = (text: string): string => text.replace(/(?<=\d),(?=\d{3})/g, '');

async function findOut(attempt: Attempt, passage: Passage, source: string): Promise<string> {
  const cost = costOf(passage);
  const figures: Record<string, unknown> = { ...cost, longest: cost.longest.work };
  if (source.startsWith('cost.')) return String(figures[source.slice('cost.'.length)]);
  if (source === 'reply') return plainly(lastReply(passage) ?? null);

  const { journal } = attempt.recorder.runtime;
  const { position } = journal;
  const reply = lastReply(await attempt.run(`@client reviewer\n${source}`));
  journal.moveTo(position);
  return plainly(reply ?? null);
}

/** Claims are about the state once their step has run. */
async function* reviewSteps(steps: Step[]): AsyncGenerator<Finding> {
  const attempt = new Attempt();
  for (const [index, step] of steps.entries()) {
    const passage = await attempt.run(step.run ?? '');
    const { halt } = passage;
    if (halt) return yield [['steps', index, 'run'], ['badLines', 'run', halt], halt.line];

    const reply = await findOut(attempt, passage, 'reply');
    if (step.predict && step.predict.filter((choice) => choice === reply).length !== 1)
      yield [
        ['steps', index, 'predict'],
        ['noRightChoice', reply],
      ];

    for (const field of ['text', 'after'] as const) {
      for (const { said, source } of inAllLanguages(step[field]).flatMap(claimsIn)) {
        const found = await findOut(attempt, passage, source);
        if (withoutCommas(said) !== found)
          yield [
            ['steps', index, field],
            ['falseClaim', said, found],
          ];
      }
    }
  }
}

async function* reviewExercise(exercise: Exercise, seeds: number[]): AsyncGenerator<Finding> {
  const keys = await answerKeys(exercise, seeds);
  const failure = await grade(exercise, keys, exercise.solution);
  if (failure) yield [['solution'], ['solutionFails', failure]];
  // A line that does nothing, since an empty answer fails before any check is asked.
  if (!(await grade(exercise, keys, '@show'))) yield [['checks'], ['emptyPasses']];

  for (const [index, answer] of (exercise.right ?? []).entries()) {
    const fault = await grade(exercise, keys, answer);
    if (fault)
      yield [
        ['right', index],
        ['rightFails', fault],
      ];
  }
  // A learner is told the verdict of the practice seeds, so those alone must catch it.
  for (const [index, answer] of (exercise.wrong ?? []).entries())
    if (!(await grade(exercise, keys.slice(0, PRACTICE_SEEDS.length), answer)))
      yield [['wrong', index], ['wrongPasses']];
}

export async function review({ assignment, lineOf }: AssignmentFile): Promise<Mistake[]> {
  const findings: Finding[] = [];
  for await (const finding of reviewSteps(assignment.steps ?? [])) findings.push(finding);

  const seeds = [...PRACTICE_SEEDS, ...markingSeeds(assignment)];
  for (const [index, exercise] of assignment.exercises.entries()) {
    const within = ['exercises', index];
    try {
      for await (const [path, cause] of reviewExercise(exercise, seeds))
        findings.push([[...within, ...path], cause]);
    } catch (error) {
      if (!(error instanceof BrokenExercise)) throw error;
      const { part, halt } = error;
      const isBlock = part !== 'checks' && exercise[part]!.includes('\n');
      findings.push([[...within, part], ['badLines', part, halt], isBlock ? halt.line : 0]);
    }
  }
  return findings.map(([path, cause, offset = 0]) => new Mistake(lineOf(path) + offset, cause));
}

/** No mistakes, since some exercises have one fixed result, but worth the author's knowing. For a file with no mistakes. */
export async function warnings({ assignment, lineOf }: AssignmentFile): Promise<Mistake[]> {
  const seeds = [...PRACTICE_SEEDS, ...markingSeeds(assignment)];
  const found: Mistake[] = [];
  for (const [index, exercise] of assignment.exercises.entries()) {
    const keys = await answerKeys(exercise, seeds);
    const results = new Set(
      keys.map(({ expected }) => expected.map(({ digest }) => digest).join('')),
    );
    if (results.size === 1 && !results.has(''))
      found.push(new Mistake(lineOf(['exercises', index]), ['nothingRandom']));
  }
  return found;
}
