/**
 * Lessons and assignments share one format, written as YAML. An assignment is a lesson with no steps.
 * Files that instructors have saved must open for ever: a field may be added, as an optional one, but
 * never changed or removed.
 */
import * as z from 'zod/mini';

/** YAML reads `7` as a number and `true` as a truth, where the author meant the text. */
const Scalar = z.pipe(z.union([z.string(), z.number(), z.boolean()]), z.transform(String));
/** Markdown, in one language or in both. */
const Words = z.union([z.string(), z.strictObject({ en: z.string(), ko: z.string() })]);
const Id = z.string().check(z.regex(/^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,63}$/u));
const Order = z.optional(z.enum(['exact', 'any']));
/** A number, or a multiple of what the solution takes, as in `2x`. */
const Limit = z.optional(
  z.union([z.number().check(z.minimum(0)), z.string().check(z.regex(/^\d+(\.\d+)?x$/))]),
);

export const CHECKS = {
  reply: z.strictObject({ reply: z.enum(['exact', 'any']) }),
  keys: z.strictObject({ keys: Scalar }),
  encoding: z.strictObject({ encoding: Scalar }),
  ttl: z.strictObject({ ttl: Scalar }),
  probe: z.strictObject({
    probe: z.string(),
    order: Order,
    /** Compares only the last line's reply. */
    last: z.optional(z.boolean()),
    /** What the reply tells, for a failure to say in place of the lines. */
    about: z.optional(Words),
  }),
  budget: z.strictObject({
    budget: z.strictObject({
      commands: Limit,
      roundTrips: Limit,
      bytes: Limit,
      work: Limit,
      memory: Limit,
    }),
  }),
  forbid: z.strictObject({ forbid: z.array(z.string()) }),
  race: z.strictObject({
    race: z.string(),
    crash: z.optional(z.boolean()),
    pause: z.optional(z.string().check(z.regex(/^[1-9]\d*(ms|s|m|h|d)$/))),
  }),
};
const CheckSchema = z.union(Object.values(CHECKS));

export const RESTRICTED = ['@seed', '@time', '@wait', 'CONFIG SET'] as const;

/** What a student may see of an exercise. */
export const PUBLIC_FIELDS = {
  id: Id,
  title: Words,
  task: Words,
  setup: z.optional(z.string()),
  checks: z.array(CheckSchema).check(z.minLength(1)),
  allow: z.optional(z.array(z.enum(RESTRICTED))),
  hints: z.optional(z.array(Words)),
  points: z.optional(z.number().check(z.minimum(0))),
};

const ExerciseSchema = z.strictObject({
  ...PUBLIC_FIELDS,
  solution: z.string(),
  /** Answers that test the checks. */
  right: z.optional(z.array(z.string())),
  wrong: z.optional(z.array(z.string())),
});

export const StepSchema = z.strictObject({
  text: Words,
  run: z.optional(z.string()),
  /** Replies to choose from before `run` is run. The right one is found by running it. */
  predict: z.optional(z.array(Scalar).check(z.minLength(2))),
  /** Shown once the step has run. */
  after: z.optional(Words),
});

export const HEADING_FIELDS = { id: Id, title: Words, text: z.optional(Words) };

export const AssignmentSchema = z.strictObject({
  keyglass: z.literal(1),
  ...HEADING_FIELDS,
  steps: z.optional(z.array(StepSchema)),
  exercises: z.array(ExerciseSchema),
  /** The seeds that marks are given on. */
  seeds: z.optional(
    z.array(z.int().check(z.minimum(0), z.maximum(2 ** 32 - 1))).check(z.minLength(1)),
  ),
});

export type Words = z.infer<typeof Words>;
export type Check = z.infer<typeof CheckSchema>;
export type CheckKind = keyof typeof CHECKS;
export type Exercise = z.infer<typeof ExerciseSchema>;
export type Task = Pick<Exercise, keyof typeof PUBLIC_FIELDS>;
export type Step = z.infer<typeof StepSchema>;
export type Assignment = z.infer<typeof AssignmentSchema>;
export type Budget = z.infer<typeof CHECKS.budget>['budget'];

export const kindOf = (check: object): CheckKind | undefined =>
  (Object.keys(CHECKS) as CheckKind[]).find((kind) => kind in check);

export const inLanguage = (words: Words, language: 'en' | 'ko'): string =>
  typeof words === 'string' ? words : words[language];
