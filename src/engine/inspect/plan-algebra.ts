/** The plan of an intersection, a union or a difference: one stage for each input. */
import type { Bytes } from '../bytes.ts';
import type { Algorithm, StepKind } from '../runtime/steps.ts';
import type { TraceEvent } from '../runtime/tracer.ts';
import type { Flow, PlanReading, Reader, Turn, Verdict } from './plan-reading.ts';

export type SetAlgorithm = Exclude<Algorithm, 'range' | 'geo'>;

export interface SetStage {
  taken: number;
  hits: number;
  misses: number;
  merged: number;
  /** Whether it is the first input named again. */
  isRepeat: boolean;
}

const VERDICTS: Record<SetAlgorithm, Partial<Record<StepKind, Verdict>>> = {
  intersect: { 'plan.take': 'taken', 'plan.hit': 'hit', 'plan.miss': 'miss' },
  union: { 'plan.take': 'new', 'plan.merge': 'merged' },
  probe: { 'plan.take': 'taken', 'plan.hit': 'excluded', 'plan.miss': 'clear' },
  subtract: { 'plan.take': 'taken', 'plan.hit': 'removed', 'plan.miss': 'gone' },
};

export function stagesOf(reading: PlanReading): SetStage[] {
  const { inputs } = reading.start;
  return inputs.map((input, order) => ({
    taken: reading.count(input, 'plan.take'),
    hits: reading.count(input, 'plan.hit'),
    misses: reading.count(input, 'plan.miss'),
    merged: reading.count(input, 'plan.merge'),
    isRepeat: order > 0 && input.value !== undefined && input.value === inputs[0].value,
  }));
}

function flowsOf(reading: PlanReading, algorithm: SetAlgorithm, stages: SetStage[]): Flow[] {
  let arriving = 0;
  return stages.map(({ taken, hits, misses, merged, isRepeat }, order) => {
    let flow: Flow;
    if (algorithm === 'union') flow = { passed: arriving + taken - merged, dropped: merged };
    else if (order === 0) flow = { passed: taken, dropped: 0 };
    else if (algorithm === 'subtract') flow = { passed: arriving - hits, dropped: hits };
    else if (algorithm === 'intersect')
      flow = { passed: isRepeat ? arriving : hits, dropped: misses };
    else flow = { passed: reading.start.inputs[order].value ? misses : arriving, dropped: hits };
    arriving = flow.passed;
    return flow;
  });
}

export function readAlgebra(
  reading: PlanReading,
  algorithm: SetAlgorithm,
): Reader<{ algorithm: SetAlgorithm; stages: SetStage[] }> {
  const { inputs } = reading.start;
  const stages = stagesOf(reading);
  const flows = flowsOf(reading, algorithm, stages);

  function turnOf(member: Bytes, events: TraceEvent[]): Turn {
    const turn: Turn = { member, cells: inputs.map(() => undefined), kept: false };
    const { cells } = turn;
    for (const { source, step } of events) {
      const order = inputs.findIndex((input) => input === source);
      const verdict = VERDICTS[algorithm][step.kind];
      if (verdict) cells[order] = { ...cells[order], verdict };
      if (step.kind === 'plan.output') turn.kept = true;
      if (step.kind === 'plan.take' && order === 0) cells[0]!.score = step.score;
      if (step.kind === 'plan.weigh') {
        cells[order] = { verdict: 'hit', ...cells[order], score: step.score, share: step.share };
        turn.score = step.total;
      }
    }

    const exit = cells.findIndex(
      (cell) => cell?.verdict === 'miss' || cell?.verdict === 'excluded',
    );
    if (exit !== -1) cells.fill({ verdict: 'spared' }, exit + 1);
    if (algorithm === 'probe' || algorithm === 'subtract') turn.score = cells[0]?.score;
    if (algorithm === 'subtract')
      turn.kept = cells[0] !== undefined && !cells.some((cell) => cell?.verdict === 'removed');
    return turn;
  }

  return {
    details: { algorithm, stages },
    flows,
    outputs: algorithm === 'subtract' ? flows.at(-1)!.passed : reading.count(inputs, 'plan.output'),
    turnOf,
    turnOfUnmet: (member, isHeld) => ({
      member,
      cells: isHeld.map((holds) => ({ verdict: holds ? 'unread' : 'absent' })),
      kept: false,
    }),
  };
}
