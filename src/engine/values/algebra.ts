/** Intersection, union and difference. Each reports its plan and every probe to the tracer. */
import type { Bytes } from '../bytes.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Algorithm, PlanInput, PlanResult, PlanTerms } from '../runtime/steps.ts';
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
    readonly runtime: Runtime,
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
    const report = (member: Bytes, score?: number) => {
      tracer?.report(this, { kind: 'plan.take', member, score });
      return visit(member, score ?? 1);
    };
    if (this.value instanceof SetValue) this.value.each(report);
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
  { tracer }: Runtime,
  algorithm: Algorithm,
  inputs: Operand[],
  terms: PlanTerms = {},
): void {
  tracer?.remark(inputs, { kind: 'plan.start', algorithm, inputs, terms });
}

export function endPlan(runtime: Runtime, result: PlanResult): void {
  runtime.tracer?.remark(runtime, { kind: 'plan.end', result });
}

/** Ends a plan that gathered its result in a value, for the reply or for `destination`. */
export function endPlanWith(
  runtime: Runtime,
  { size, encoding }: Collection,
  destination?: Bytes,
): void {
  endPlan(runtime, { size, encoding, destination });
}

/**
 * Walks the first input, and looks each member up in the others. The first miss ends that member's
 * turn. Redis puts the inputs smallest first: the walk is then shortest, and a small set is the
 * likeliest to lack a member.
 *
 * `scores` is in the order of `inputs`, and is reused from one member to the next.
 */
export function intersect(
  runtime: Runtime,
  inputs: Operand[],
  output: (member: Bytes, scores: number[]) => boolean | void,
  terms?: PlanTerms,
): void {
  const [driver] = inputs;
  const scores = inputs.map(() => 0);
  startPlan(runtime, 'intersect', inputs, terms);

  driver.take((member, driverScore) => {
    scores[0] = driverScore;
    for (let index = 1; index < inputs.length; index++) {
      // A key named twice needs no probe: the member was just taken from it.
      const score =
        inputs[index].value === driver.value ? driverScore : inputs[index].probe(member);
      if (score === undefined) return true;
      scores[index] = score;
    }
    const goesOn = output(member, scores);
    runtime.tracer?.report(inputs, { kind: 'plan.output', member });
    return goesOn;
  });
}

/** The size of an intersection, which is given up as soon as it reaches `limit`. */
export function countShared(runtime: Runtime, inputs: Operand[], limit = Infinity): number {
  let size = 0;
  intersect(runtime, inputs, () => ++size < limit, limit === Infinity ? {} : { limit });
  endPlan(runtime, { size, isCount: true });
  return size;
}

/** Walks the inputs in the order given. `add` tells whether the member is new to the result. */
export function unite(
  runtime: Runtime,
  inputs: Operand[],
  add: (member: Bytes, score: number, input: Operand) => boolean,
  terms?: PlanTerms,
): void {
  const { tracer } = runtime;
  startPlan(runtime, 'union', inputs, terms);
  for (const input of inputs) {
    input.take((member, score) => {
      if (add(member, score, input)) tracer?.report(inputs, { kind: 'plan.output', member });
      else tracer?.remark(input, { kind: 'plan.merge', member });
    });
  }
}

/** Where a difference is gathered. */
interface Remainder {
  add(member: Bytes, score: number): unknown;
  remove(member: Bytes): boolean;
}

/**
 * Probing costs about (first size × `inputCount`), halved because a hit ends a member's turn early.
 * Subtracting costs the total size. The cheaper one runs. ZDIFF counts missing keys as inputs, and
 * SDIFF does not.
 */
export function difference(
  runtime: Runtime,
  operands: Operand[],
  inputCount: number,
  result: Remainder,
): void {
  const probe = Math.floor((operands[0].size * inputCount) / 2);
  const subtract = operands.reduce((sum, operand) => sum + operand.size, 0);
  const terms = { estimates: { inputCount, probe, subtract } };
  if (probe <= subtract) differ(runtime, 'probe', largestNext(operands), result, terms);
  else differ(runtime, 'subtract', operands, result, terms);
}

/** The largest set is the likeliest to hold a member of the first, and so to end its turn. */
export const largestNext = ([first, ...others]: Operand[]): Operand[] => [
  first,
  ...others.sort((a, b) => b.size - a.size),
];

export function differ(
  runtime: Runtime,
  algorithm: 'probe' | 'subtract',
  inputs: Operand[],
  result: Remainder,
  terms?: PlanTerms,
): void {
  const [first, ...others] = inputs;
  startPlan(runtime, algorithm, inputs, terms);
  if (others.some((other) => other.value === first.value)) return;
  if (algorithm === 'probe') probeEach(runtime, inputs, result);
  else subtractEach(runtime, inputs, result);
}

function probeEach({ tracer }: Runtime, inputs: Operand[], result: Remainder): void {
  const [first, ...others] = inputs;
  first.take((member, score) => {
    if (others.some((other) => other.value && other.probe(member) !== undefined)) return;
    result.add(member, score);
    tracer?.report(inputs, { kind: 'plan.output', member });
  });
}

/** Nothing is output one by one: the result is the first input, less a member for each hit. */
function subtractEach({ tracer }: Runtime, [first, ...others]: Operand[], result: Remainder): void {
  let remaining = first.size;
  first.take((member, score) => void result.add(member, score));
  for (const other of others) {
    if (remaining === 0) break;
    other.take((member) => {
      const isHit = result.remove(member);
      if (isHit) remaining -= 1;
      tracer?.report(other, { kind: isHit ? 'plan.hit' : 'plan.miss', member });
    });
  }
}
