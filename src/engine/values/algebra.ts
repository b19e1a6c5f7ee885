/** Intersection, union and difference. Each reports its plan and every probe to the tracer. */
import type { Bytes } from '../bytes.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { PlanInput, StepOf } from '../runtime/steps.ts';
import { SetValue } from './set.ts';
import type { SortedSetValue } from './sorted-set.ts';
import type { Visit } from './sorted-store.ts';

export type Collection = SetValue | SortedSetValue;

/** One input of a set operation. A missing key is an empty one, and a plain set scores 1 throughout. */
export class Operand implements PlanInput {
  readonly size: number;
  readonly encoding: string | undefined;
  weight = 1;

  constructor(
    private readonly runtime: Runtime,
    readonly key: Bytes,
    readonly position: number,
    readonly value: Collection | undefined,
  ) {
    this.size = value?.size ?? 0;
    this.encoding = value?.encoding;
  }

  /** Walks the whole input: a sorted set from its highest score down. */
  take(visit: Visit): void {
    const { tracer } = this.runtime;
    const report: Visit = (member, score) => {
      tracer?.report(this, { kind: 'plan.take', member });
      return visit(member, score);
    };
    if (this.value instanceof SetValue) this.value.each((member) => report(member, 1));
    else this.value?.each(report, true);
  }

  /** The member's score, or undefined if it is not there. */
  probe(member: Bytes): number | undefined {
    const { value } = this;
    let score: number | undefined;
    if (value instanceof SetValue) score = value.has(member) ? 1 : undefined;
    else score = value?.score(member);
    this.runtime.tracer?.report(this, {
      kind: score === undefined ? 'plan.miss' : 'plan.hit',
      member,
    });
    return score;
  }
}

export const smallestFirst = (operands: Operand[]): Operand[] =>
  operands.toSorted((a, b) => a.size - b.size);

/** The ordered inputs are also the source of the plan's `plan.output` steps. */
export function startPlan(
  runtime: Runtime,
  algorithm: StepOf<'plan.start'>['algorithm'],
  inputs: Operand[],
): void {
  runtime.tracer?.report(inputs, { kind: 'plan.start', algorithm, inputs });
}

/**
 * Walks the smallest input, and looks each member up in the others, smallest first, because a small
 * set is the likeliest to lack it. The first miss ends that member's turn.
 *
 * `scores` is in the order of `inputs`, and is reused from one member to the next.
 */
export function intersect(
  runtime: Runtime,
  operands: Operand[],
  output: (member: Bytes, scores: number[], inputs: Operand[]) => boolean | void,
): void {
  const inputs = smallestFirst(operands);
  const [driver] = inputs;
  const scores = inputs.map(() => 0);
  startPlan(runtime, 'intersect', inputs);

  driver.take((member, driverScore) => {
    scores[0] = driverScore;
    for (let index = 1; index < inputs.length; index++) {
      // A key named twice needs no probe: the member was just taken from it.
      const score =
        inputs[index].value === driver.value ? driverScore : inputs[index].probe(member);
      if (score === undefined) return true;
      scores[index] = score;
    }
    runtime.tracer?.report(inputs, { kind: 'plan.output', member });
    return output(member, scores, inputs);
  });
}

/** Adds the inputs in the order typed. */
export function unite(runtime: Runtime, inputs: Operand[]): SetValue {
  const result = new SetValue(runtime);
  startPlan(runtime, 'union', inputs);
  for (const input of inputs) {
    input.take((member) => {
      if (result.add(member)) runtime.tracer?.report(inputs, { kind: 'plan.output', member });
    });
  }
  return result;
}

/**
 * Probing costs about (first size × inputs), halved because a hit ends a member's turn early.
 * Subtracting costs the total size. The cheaper one runs.
 */
export function difference(runtime: Runtime, operands: Operand[]): SetValue {
  const [first, ...others] = operands;
  const result = new SetValue(runtime);
  const existing = operands.filter((operand) => operand.value);
  const probeCost = Math.floor((first.size * existing.length) / 2);
  const subtractCost = existing.reduce((sum, operand) => sum + operand.size, 0);

  if (probeCost <= subtractCost) {
    // The largest set is the likeliest to hold a member, and so to end its turn.
    others.sort((a, b) => b.size - a.size);
    const inputs = [first, ...others];
    startPlan(runtime, 'probe', inputs);
    if (others.some((other) => other.value === first.value)) return result;
    first.take((member) => {
      if (others.some((other) => other.value && other.probe(member) !== undefined)) return;
      result.add(member);
      runtime.tracer?.report(inputs, { kind: 'plan.output', member });
    });
    return result;
  }

  startPlan(runtime, 'subtract', operands);
  if (others.some((other) => other.value === first.value)) return result;
  first.take((member) => void result.add(member));
  for (const other of others) {
    if (result.size === 0) break;
    other.take((member) => {
      const kind = result.remove(member) ? 'plan.hit' : 'plan.miss';
      runtime.tracer?.report(other, { kind, member });
    });
  }
  return result;
}
