/** An assignment as YAML text, and back. Every mistake is reported with its line. */
import {
  type Document,
  isMap,
  isNode,
  isScalar,
  LineCounter,
  parseDocument,
  stringify,
} from 'yaml';
import type * as z from 'zod/mini';
import { describeProblem } from '../scenario/problems.ts';
import type { Halt } from './attempt.ts';
import { describeFault } from './failure-words.ts';
import { type Assignment, AssignmentSchema, CHECKS, kindOf } from './format.ts';
import type { Fault } from './grading.ts';

export type Path = PropertyKey[];

/** A mistake's cause is data, so that the page can say it in its reader's language. */
export const MISTAKES = {
  yaml: (cause: string) => `This is not valid YAML: ${cause}`,
  notOurs: () => 'This is not a Keyglass assignment, which starts with "keyglass: 1"',
  newer: () => 'This file was written by a newer Keyglass',
  tooLarge: () => 'This file is over 10 MB',
  notText: () => 'This file is not UTF-8 text. Save it as UTF-8 and try again',
  missing: (field: string) => `"${field}" is missing`,
  unknown: (field: string) => `There is no field "${field}"`,
  unknownCheck: (kinds: string) => `A check is one of: ${kinds}`,
  badValue: (field: string, wanted: string) => `"${field}" should be ${wanted}`,
  repeatedId: (id: string) => `Two exercises have the id "${id}"`,
  badLines: (field: string, halt: Halt) =>
    `The ${field} can’t be run: ${halt.kind === 'line' ? describeProblem(halt.problem) : describeFault(halt)}`,
  solutionFails: (fault: Fault) =>
    `The solution does not pass its own checks: ${describeFault(fault)}`,
  emptyPasses: () => 'Doing nothing passes these checks',
  rightFails: (fault: Fault) => `This right answer fails: ${describeFault(fault)}`,
  wrongPasses: () => 'This wrong answer passes',
  nothingRandom: () =>
    'Every seed gives the same result, so a pasted one would pass. Use ${rand(1,99)} in a @repeat line of the set-up, and no @seed',
  neverEnds: () => 'Something in this file never finishes running',
  falseClaim: (claimed: string, found: string) =>
    `The text claims "${claimed}", but running it gives "${found}"`,
  noRightChoice: (found: string) =>
    `Exactly one choice must be the real reply, which is "${found}"`,
};

type Wording = typeof MISTAKES;
export type Cause = {
  [Name in keyof Wording]: [Name, ...Parameters<Wording[Name]>];
}[keyof Wording];

export const describeCause = ([name, ...details]: Cause, wording = MISTAKES): string =>
  (wording[name] as (...details: unknown[]) => string)(...details);

export class Mistake extends Error {
  constructor(
    readonly line: number,
    override readonly cause: Cause,
  ) {
    super(`line ${line}: ${describeCause(cause)}`);
  }
}

export interface AssignmentFile {
  assignment: Assignment;
  /** The line of a field, or of the nearest one around it that exists. */
  lineOf: (path: Path) => number;
}

export const MAX_LENGTH = 10_000_000;

/** Throws a Mistake. */
export function textOf(bytes: Uint8Array): string {
  if (bytes.length > MAX_LENGTH) throw new Mistake(1, ['tooLarge']);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Mistake(1, ['notText']);
  }
}

function wantedBy(issue: z.core.$ZodIssue): string {
  if (issue.code === 'invalid_type')
    return (
      { array: 'a list', object: 'a set of fields', string: 'text' }[issue.expected as string] ??
      `a ${issue.expected}`
    );
  if (issue.code === 'invalid_value') return issue.values.join(' | ');
  if (issue.code === 'too_small') return `${issue.minimum} or more`;
  if (issue.code === 'too_big') return `${issue.maximum} or less`;
  if (issue.code === 'invalid_union')
    return [...new Set(issue.errors.map(([first]) => wantedBy(first)))].join(' | ');
  return issue.code === 'invalid_format' && 'pattern' in issue
    ? String(issue.pattern)
    : 'something else';
}

function explain(issue: z.core.$ZodIssue, document: Document, within: Path = []): [Path, Cause] {
  const path = [...within, ...issue.path];
  const field = String(path.findLast((part) => typeof part === 'string'));
  if (issue.code === 'unrecognized_keys')
    return [
      [...path, issue.keys[0]],
      ['unknown', issue.keys[0]],
    ];
  if (!document.hasIn(path)) return [path, ['missing', field]];

  const node = document.getIn(path, true);
  const value: unknown = isNode(node) ? node.toJS(document) : undefined;
  const isFields = typeof value === 'object' && value !== null && !Array.isArray(value);
  if (issue.code === 'invalid_union' && path.at(-2) === 'checks') {
    const kind = isFields ? kindOf(value) : undefined;
    if (!kind) return [path, ['unknownCheck', Object.keys(CHECKS).join(', ')]];
    return explain(CHECKS[kind].safeParse(value).error!.issues[0], document, path);
  }
  // Words in two languages, of which one is amiss.
  if (issue.code === 'invalid_union' && isFields && issue.errors[1]?.[0].path.length)
    return explain(issue.errors[1][0], document, path);
  return [path, ['badValue', field, wantedBy(issue)]];
}

/** Throws a Mistake. This reads the file only; `review` runs it. */
export function readAssignment(text: string): AssignmentFile {
  if (text.length > MAX_LENGTH) throw new Mistake(1, ['tooLarge']);
  const lineCounter = new LineCounter();
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), {
    lineCounter,
    prettyErrors: false,
  });
  const [error] = document.errors;
  if (error) throw new Mistake(lineCounter.linePos(error.pos[0]).line, ['yaml', error.message]);

  function lineOf(path: Path): number {
    const parent = document.getIn(path.slice(0, -1), true);
    // A field's value may begin on the line after its name.
    const field =
      isMap(parent) && parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1));
    const node = field ? field.key : document.getIn(path, true);
    if (isNode(node)) return lineCounter.linePos(node.range![0]).line;
    return path.length > 0 ? lineOf(path.slice(0, -1)) : 1;
  }

  let data: { keyglass?: unknown } | null;
  try {
    data = document.toJS() as typeof data;
  } catch (thrown) {
    throw new Mistake(1, ['yaml', (thrown as Error).message]);
  }
  if (Number(data?.keyglass) !== 1)
    throw new Mistake(lineOf(['keyglass']), [Number(data?.keyglass) > 1 ? 'newer' : 'notOurs']);

  const parsed = AssignmentSchema.safeParse(data);
  if (!parsed.success) {
    // A misspelt field is both unknown and missing, and the first says more.
    const { issues } = parsed.error;
    const [path, cause] = explain(
      issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0],
      document,
    );
    throw new Mistake(lineOf(path), cause);
  }
  const ids = parsed.data.exercises.map(({ id }) => id);
  const repeated = ids.findIndex((id, index) => ids.indexOf(id) !== index);
  if (repeated !== -1)
    throw new Mistake(lineOf(['exercises', repeated, 'id']), ['repeatedId', ids[repeated]]);
  return { assignment: parsed.data, lineOf };
}

/** Long lines are not folded and scenarios stand as they are, so that a change is one line in a diff. */
export const STYLE = {
  lineWidth: 0,
  blockQuote: 'literal',
  aliasDuplicateObjects: false,
  flowCollectionPadding: false,
} as const;

export const writeAssignment = (assignment: Assignment): string => stringify(assignment, STYLE);
