/** A plan's step, with what its sentence needs to know of the plan around it. */
import type { Bytes } from '../bytes.ts';
import type { Algorithm, MemberStep, PlanInput, PlanStep, StepOf } from '../runtime/steps.ts';
import type { Tracer } from '../runtime/tracer.ts';
import { startOf } from './plan-start.ts';
import { clip } from './window.ts';

export type PlanTold =
  | { kind: 'plan.start'; algorithm: Algorithm; inputs: { key: Bytes; size: number }[] }
  | (MemberStep & { key: Bytes; algorithm: Algorithm; aggregate?: string })
  | StepOf<'plan.seek' | 'plan.end'>;

const INPUTS_NAMED = 5;

export function tellPlan(source: object, step: PlanStep, trace: Tracer): PlanTold {
  const { algorithm, inputs, terms } = startOf(trace)!;
  if (step.kind === 'plan.start') {
    const named = inputs.slice(0, INPUTS_NAMED).map(({ key, size }) => ({ key: clip(key), size }));
    return { kind: step.kind, algorithm, inputs: named };
  }
  if (!('member' in step)) return step;
  const { key = '' } = source as Partial<PlanInput>;
  return {
    ...step,
    member: clip(step.member),
    key: clip(key),
    algorithm,
    aggregate: terms.aggregate,
  };
}
