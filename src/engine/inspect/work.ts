import type { StepKind } from '../runtime/steps.ts';
import type { Tracer } from '../runtime/tracer.ts';
import type { Database } from '../server/database.ts';

/** How many steps of each kind a command took, exact even past the trace's cap. Bits count one by one. */
export type Work = Partial<Record<StepKind, number>>;

/** A key's lookup counts as one, and the probes behind it only where the keyspace is the subject. */
export function workOf(trace: Tracer, db: Database, isOfKeyspace: boolean): Work {
  const isCounted = (source: object) =>
    source !== db.deadlines.dict && (isOfKeyspace || source !== db.keys);
  const work: Work = Object.fromEntries(trace.totals(isCounted));
  for (const kind of ['bits.read', 'bits.write'] as const) {
    const runs = trace.eventsOf(kind);
    work[kind] = runs.reduce((bits, { step }) => bits + step.last - step.first + 1, 0);
  }
  return work;
}
