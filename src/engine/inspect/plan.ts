import type { Bytes } from '../bytes.ts';
import type { PlanInput } from '../runtime/steps.ts';
import { clip, type Look } from './window.ts';

export interface Stage extends PlanInput {
  taken: number;
  hits: number;
  misses: number;
}

/** One member's turn: how each stage answered, where it was asked at all. */
export interface Turn {
  member: Bytes;
  answers: ('hit' | 'miss' | undefined)[];
  kept: boolean;
}

export interface PlanPicture {
  kind: 'plan';
  /** In the order that ran. The first drives. */
  stages: Stage[];
  outputs: number;
  /** The first few, or the latest few while the learner is stepping. */
  turns: Turn[];
  isUnderWay: boolean;
}

const TURNS_SHOWN = 8;

/** The plan of the command's last intersection, if it ran one. */
export function inspectPlan({ trace, step: current }: Look): PlanPicture | undefined {
  const start = trace?.eventsOf('plan.start').at(-1);
  if (!trace || start?.step.algorithm !== 'intersect') return undefined;
  const { inputs } = start.step;

  const turns: Turn[] = [];
  for (const { source, step } of trace.eventsOf(
    'plan.take',
    'plan.hit',
    'plan.miss',
    'plan.output',
  )) {
    const stage = inputs.findIndex((input) => input === source);
    const turn = turns.at(-1);
    if (step.kind === 'plan.take' && stage === 0) {
      turns.push({ member: clip(step.member), answers: inputs.map(() => undefined), kept: false });
    } else if (turn && source === start.source) {
      turn.kept = true;
    } else if (turn && stage > 0) {
      turn.answers[stage] = step.kind === 'plan.hit' ? 'hit' : 'miss';
    }
  }
  // The trace's cap may have cut the last turn short.
  if (trace.truncated) turns.pop();

  return {
    kind: 'plan',
    stages: inputs.map((input) => ({
      key: input.key,
      position: input.position,
      size: input.size,
      encoding: input.encoding,
      taken: trace.count(input, 'plan.take'),
      hits: trace.count(input, 'plan.hit'),
      misses: trace.count(input, 'plan.miss'),
    })),
    outputs: trace.count(start.source, 'plan.output'),
    turns: current ? turns.slice(-TURNS_SHOWN) : turns.slice(0, TURNS_SHOWN),
    isUnderWay: current !== undefined,
  };
}
