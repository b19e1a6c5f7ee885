/** Every way to answer one condition, side by side. */
import type { Bytes } from '../../engine/bytes.ts';
import type { Recorder } from '../../scenario/recorder.ts';
import { compile, type Obstacle, type Way, WAYS } from './compile.ts';
import type { Condition } from './condition.ts';
import { type Figures, measure, TRIAL_CLIENT } from './measure.ts';
import { byNumber, type Schema } from './schema.ts';

export interface Outcome {
  way: Way;
  /** One of these three is present. */
  figures?: Figures;
  obstacle?: Obstacle;
  failure?: string;
  /** In the order of their numbers. */
  rows?: Bytes[];
}

/** Call it inside `Timeline.whatIf`. */
export async function compareWays(
  recorder: Recorder,
  schema: Schema,
  condition: Condition,
  ways: readonly Way[] = WAYS,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const way of ways) {
    const compiled = compile(way, schema, condition, TRIAL_CLIENT);
    const outcome =
      'reason' in compiled ? { obstacle: compiled } : await measure(recorder, compiled);
    if ('rows' in outcome) outcome.rows = outcome.rows.toSorted(byNumber);
    outcomes.push({ way, ...outcome });
  }
  return outcomes;
}
