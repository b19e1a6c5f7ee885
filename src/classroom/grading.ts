/**
 * Grading judges outcomes, never the text typed. What a check should find is whatever it finds after
 * the solution, on the same seed.
 */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { toText } from '../engine/bytes.ts';
import { parseScenario } from '../scenario/parse.ts';
import { completed, preamble, PROBE_END } from './answer.ts';
import { firstError, type Halt, lastReply, withoutTidying } from './attempt.ts';
import { type Difference, difference } from './difference.ts';
import {
  type Assignment,
  type Budget,
  type Check,
  type CheckKind,
  type Exercise,
  kindOf,
  RESTRICTED,
  type Task,
  type Words,
} from './format.ts';
import { type Row, rowsOfReply } from './observation.ts';
import {
  BrokenExercise,
  type Figure,
  observe,
  type Outcome,
  perform,
  probeLines,
  subjectOf,
} from './outcome.ts';
import { raceAgainstItself } from './race-check.ts';
import type { SetUps } from './set-ups.ts';
import { openPipelineIn, type Slips, slipsIn } from './slips.ts';

/** What one check found after the solution. Only the first rows are kept, and the digest covers all. */
export interface Expected {
  digest?: string;
  count?: number;
  rows?: Row[];
  limits?: Partial<Record<Figure, number>>;
}

/** One for each check of an exercise, on one seed. */
export interface AnswerKey {
  seed: number;
  expected: Expected[];
}

export type Fault =
  | Halt
  | { kind: 'empty' }
  | { kind: 'forbidden'; name: string }
  | { kind: 'openPipeline'; line: number }
  | ({ kind: 'differs'; check: CheckKind; subject: string; about?: Words } & Difference)
  | { kind: 'budget'; figure: Figure; limit: number; found: number }
  | { kind: 'race'; reason: string };

export type Failure = Fault &
  Slips & {
    seed: number;
    /** What ran, to open in the playground. */
    scenario: string;
    /** The answer's first error reply, which is often the real cause. */
    error?: { line: number; text: string };
  };

export const PRACTICE_SEEDS = [1, 2, 3];
const MARKING_SEED_COUNT = 3;
const ROWS_KEPT = 2000;
const ROW_LENGTH = 120;
/** Each would hide what an answer did, or do what a restricted line does. */
const ALWAYS_FORBIDDEN = ['DEBUG', 'CONFIG RESETSTAT'];

const digestOf = (data: unknown): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(data)))).slice(0, 12);
const shortened = ([text, ...key]: Row): Row => [text.slice(0, ROW_LENGTH), ...key];

/** Unless the file names them, they come from the solutions, which no student has. */
export function markingSeeds({ seeds, exercises }: Assignment): number[] {
  const secret = exercises.map(({ solution }) => solution.trim());
  return (
    seeds ??
    Array.from({ length: MARKING_SEED_COUNT }, (_, index) =>
      parseInt(digestOf([index, secret]).slice(0, 8), 16),
    )
  );
}

function limitsOf(budget: Budget, { figures }: Outcome): Expected['limits'] {
  const limits = Object.entries(budget).map(([figure, limit]) => [
    figure,
    typeof limit === 'string' ? Math.ceil(parseFloat(limit) * figures[figure as Figure]) : limit,
  ]);
  return Object.fromEntries(limits) as Expected['limits'];
}

/** Throws BrokenExercise. */
export async function answerKeys(exercise: Exercise, seeds: number[]): Promise<AnswerKey[]> {
  const keys: AnswerKey[] = [];
  for (const seed of seeds) {
    const outcome = await perform(exercise, exercise.solution, seed);
    if (outcome.passage.halt) throw new BrokenExercise('solution', outcome.passage.halt);
    const expected: Expected[] = [];
    for (const check of exercise.checks) {
      const { rows, halt } = (await observe(check, outcome)) ?? {};
      if (halt) throw new BrokenExercise('checks', halt);
      if (rows)
        expected.push({
          digest: digestOf(rows),
          count: rows.length,
          rows: rows.slice(0, ROWS_KEPT).map(shortened),
        });
      else expected.push('budget' in check ? { limits: limitsOf(check.budget, outcome) } : {});
    }
    keys.push({ seed, expected });
  }
  return keys;
}

/** The directives and the commands that an answer used. */
export function usesOf({ passage, used }: Outcome): string[] {
  const firstWords = passage.records.map(({ statement }) =>
    statement.source.split(/\s/, 1)[0].toLowerCase(),
  );
  return [...firstWords.filter((word) => word.startsWith('@')), ...used];
}

function forbiddenUse(task: Task, outcome: Outcome): Fault | undefined {
  const forbidden = [
    ...ALWAYS_FORBIDDEN,
    ...RESTRICTED.filter((name) => !task.allow?.includes(name)),
    ...task.checks.flatMap((check) => ('forbid' in check ? check.forbid : [])),
  ];
  const covers = (rule: string, name: string) =>
    `${name} `.toLowerCase().startsWith(`${rule} `.toLowerCase());
  const name = usesOf(outcome).find((each) => forbidden.some((rule) => covers(rule, each)));
  return name === undefined ? undefined : { kind: 'forbidden', name };
}

async function faultIn(
  check: Check,
  expected: Expected,
  outcome: Outcome,
): Promise<Fault | undefined> {
  for (const [figure, limit] of Object.entries(expected.limits ?? {}) as [Figure, number][]) {
    const found = outcome.figures[figure];
    if (found > limit) return { kind: 'budget', figure, limit, found };
  }
  const { rows } = (await observe(check, outcome)) ?? {};
  if (!rows || digestOf(rows) === expected.digest) return undefined;
  if ('reply' in check) {
    const beforeTidying = rowsOfReply(lastReply(withoutTidying(outcome.passage)), check.reply);
    if (beforeTidying.length > 0 && digestOf(beforeTidying) === expected.digest) return undefined;
  }
  return {
    kind: 'differs',
    check: kindOf(check)!,
    subject: toText(subjectOf(check, outcome)),
    about: 'probe' in check ? check.about : undefined,
    ...difference(check, expected.rows ?? [], expected.count ?? 0, rows.map(shortened)),
  };
}

async function failureOn(
  task: Task,
  { seed, expected }: AnswerKey,
  answer: string,
  setUps?: SetUps,
): Promise<Failure | undefined> {
  const outcome = await perform(task, answer, seed, setUps);
  const slips = outcome.passage.halt ? undefined : slipsIn(outcome);
  const line = openPipelineIn(outcome);
  let fault: Fault | undefined = outcome.passage.halt ?? forbiddenUse(task, outcome);
  if (line !== undefined) fault ??= { kind: 'openPipeline', line };
  let afterwards = '';
  for (const [index, check] of task.checks.entries()) {
    if (fault) break;
    fault = await faultIn(check, expected[index], outcome);
    // The learner sees a failed probe played out.
    if (fault && 'probe' in check) afterwards = probeLines(check, outcome) + PROBE_END;
  }
  if (!outcome.passage.halt) outcome.giveBack();
  return (
    fault && {
      ...fault,
      ...slips,
      seed,
      scenario: preamble(task, seed) + completed(answer) + afterwards,
      error: firstError(outcome.passage),
    }
  );
}

/** Undefined for an answer that passes every check on every seed. */
export async function grade(
  task: Task,
  keys: AnswerKey[],
  answer: string,
  setUps?: SetUps,
): Promise<Failure | undefined> {
  const [{ seed }] = keys;
  if ([...parseScenario(answer)].every(({ action }) => action.kind === 'comment'))
    return { kind: 'empty', seed, scenario: preamble(task, seed) };

  for (const key of keys) {
    const failure = await failureOn(task, key, answer, setUps);
    if (failure) return failure;
  }
  for (const check of task.checks) {
    const broken = 'race' in check && (await raceAgainstItself(task, check, answer, seed));
    if (broken) return { kind: 'race', seed, ...broken };
  }
  return undefined;
}
