/** The same condition again and again, with one range widened from a sliver of the rows to all of them. */
import type { Recorder } from '../../scenario/recorder.ts';
import { compareWays } from './compare.ts';
import { type Way, WAYS } from './compile.ts';
import { type Condition, replaceTest, type Test, testsOf } from './condition.ts';
import type { Figures } from './measure.ts';
import { indexKey, type Schema } from './schema.ts';
import { valueAt } from './stored.ts';

const SHARES = [0.001, 0.003, 0.01, 0.03, 0.1, 0.2, 0.5, 1];

export interface SweepPoint {
  /** The range is `column <= limit`, and keeps this share of the index. */
  limit: number;
  share: number;
  figures: Partial<Record<Way, Figures>>;
}

export interface Sweep {
  column: string;
  /** Whether the condition had no range, so that one was joined to it with AND. */
  isAdded: boolean;
  points: SweepPoint[];
}

/** Call it inside `Timeline.whatIf`. Undefined if there is no range index with two values in it. */
export async function sweep(
  recorder: Recorder,
  schema: Schema,
  condition: Condition,
): Promise<Sweep | undefined> {
  const own = testsOf(condition).find(
    ({ kind, column }) => kind === 'numbers' && column.index === 'range',
  );
  const column = own?.column ?? schema.columns.find(({ index }) => index === 'range');
  if (!column) return undefined;
  const scores: number[] = [];
  valueAt(recorder.runner, indexKey(schema, column), 'zset')?.each((_, score) => {
    if (Number.isFinite(score)) scores.push(score);
  });
  const limits = new Set(SHARES.map((share) => scores[Math.ceil(share * scores.length) - 1]));
  if (limits.size < 2) return undefined;

  const points: SweepPoint[] = [];
  for (const limit of limits) {
    const range: Test = { kind: 'numbers', column, high: { value: limit, isOpen: false } };
    const varied: Condition = own
      ? replaceTest(condition, own, range)
      : { kind: 'and', parts: [condition, range] };
    // A scan sends the very same commands whatever the limit, so it is run once.
    const scan = points.at(0)?.figures.scan;
    const ways = WAYS.filter((way) => way !== 'scan' || !scan);
    const figures: SweepPoint['figures'] = { scan };
    for (const outcome of await compareWays(recorder, schema, varied, ways))
      figures[outcome.way] = outcome.figures;
    points.push({ limit, share: (scores.lastIndexOf(limit) + 1) / scores.length, figures });
  }
  return { column: column.name, isAdded: !own, points };
}
