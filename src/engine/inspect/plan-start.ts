/** Whether a command's trace holds a plan. */
import type { Bytes } from '../bytes.ts';
import type { StepOf } from '../runtime/steps.ts';
import type { Tracer } from '../runtime/tracer.ts';
import type { Operand } from '../values/algebra.ts';
import type { View } from './views.ts';

export type Start = Omit<StepOf<'plan.start'>, 'inputs'> & { inputs: Operand[] };

export const startOf = ({ plan }: Tracer): Start | undefined =>
  plan.at(0)?.step as Start | undefined;

/** A set operation opens on its plan. A range or a search offers it beside its own key's pictures. */
export function withPlan(views: View[], key: Bytes, trace: Tracer | undefined): View[] {
  const start = trace && startOf(trace);
  if (!start) return views;
  if (start.algorithm !== 'range' && start.algorithm !== 'geo') return ['plan', ...views];
  const { step: last } = trace.plan.at(-1)!;
  const isOwn =
    key === start.inputs[0].key || (last.kind === 'plan.end' && key === last.result.destination);
  return isOwn ? views.toSpliced(Math.max(views.indexOf('table'), 1), 0, 'plan') : views;
}
