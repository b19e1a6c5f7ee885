/** Why a condition finds nothing, where one of its tests is to blame. */
import { distance } from 'fastest-levenshtein';
import { fromText, toText } from '../../engine/bytes.ts';
import type { Runner } from '../../scenario/runner.ts';
import { type Condition, type Test, testsOf } from './condition.ts';
import { rowPrefix, type Schema } from './schema.ts';
import { keysStarting, valueAt } from './stored.ts';

export type Miss = { column: string } & (
  | { kind: 'reversed'; low: string; high: string }
  | { kind: 'otherCase'; value: string; existing: string }
  | { kind: 'noSuchValue'; value: string; existing: string[]; count: number }
  | { kind: 'outOfRange'; least: number; most: number }
);

const VALUES_NAMED = 6;
/** Of a column with more values than this, the nearest is sought only among the first. */
const VALUES_COMPARED = 5000;

function missOfText(test: Test & { value: string }, values: string[]): Miss | undefined {
  const {
    kind,
    value,
    column: { name: column },
  } = test;
  const fits = (stored: string, wanted: string) =>
    kind === 'equals'
      ? stored === wanted
      : stored[kind === 'prefix' ? 'startsWith' : 'includes'](wanted);
  if (values.some((stored) => fits(stored, value))) return undefined;
  const existing = values.find((stored) => fits(stored.toLowerCase(), value.toLowerCase()));
  if (existing !== undefined) return { kind: 'otherCase', column, value, existing };
  const nearest = values
    .slice(0, VALUES_COMPARED)
    .map((stored) => ({ stored, edits: distance(stored, value) }))
    .sort((a, b) => a.edits - b.edits)
    .slice(0, VALUES_NAMED);
  return {
    kind: 'noSuchValue',
    column,
    value,
    existing: nearest.map(({ stored }) => stored),
    count: values.length,
  };
}

function missOf(test: Test, values: string[]): Miss | undefined {
  if ('value' in test) return missOfText(test, values);
  if (test.kind === 'near') return undefined;
  const {
    low,
    high,
    column: { name: column },
  } = test;
  if (low && high && low.value > high.value)
    return { kind: 'reversed', column, low: String(low.value), high: String(high.value) };
  if (test.kind === 'texts') return undefined;
  const numbers = values
    .map(Number)
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const isInside = (number: number) =>
    (!test.low || number > test.low.value || (number === test.low.value && !test.low.isOpen)) &&
    (!test.high || number < test.high.value || (number === test.high.value && !test.high.isOpen));
  if (numbers.length === 0 || numbers.some(isInside)) return undefined;
  return { kind: 'outOfRange', column, least: numbers[0], most: numbers.at(-1)! };
}

/** A test under a NOT that matches nothing keeps no row out. */
const testsToPass = (condition: Condition): Test[] =>
  'parts' in condition
    ? condition.parts.flatMap(testsToPass)
    : condition.kind === 'not'
      ? []
      : testsOf(condition);

export function findMisses(runner: Runner, schema: Schema, condition: Condition): Miss[] {
  const rows = keysStarting(runner, rowPrefix(schema)).flatMap(
    (key) => valueAt(runner, key, 'hash') ?? [],
  );
  return testsToPass(condition).flatMap((test) => {
    const field = fromText(test.column.name);
    const values = new Set<string>();
    for (const row of rows)
      row.each((name, value) => {
        if (name === field) values.add(toText(value));
      });
    return (values.size > 0 && missOf(test, [...values])) || [];
  });
}
