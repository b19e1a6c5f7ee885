/** The plan of a range: find the start, pass the offset, and read until something says stop. */
import type { Bytes } from '../bytes.ts';
import type { Seek, StepKind, StepOf } from '../runtime/steps.ts';
import { locate } from './locate.ts';
import type { PlanReading, Reader, Turn, Verdict } from './plan-reading.ts';

type Search = Pick<StepOf<'plan.seek'>, 'way' | 'passed' | 'hops'>;

export interface RangeDetails {
  algorithm: 'range';
  /** Absent if the range was seen to be empty without one. */
  seek?: Search;
  /** The second search, which a long offset takes in place of a walk. */
  jump?: Search;
  /** What ended the walk: LIMIT, a member beyond the range, the last rank, or the set's own end. */
  stop?: 'limit' | 'beyond' | 'rank' | 'end';
}

const FATES: Partial<Record<StepKind, [stage: number, Verdict]>> = {
  'plan.before': [0, 'before'],
  'plan.skip': [1, 'skipped'],
  'plan.take': [2, 'taken'],
  'plan.beyond': [2, 'beyond'],
};

function turnEndingAt(member: Bytes, stage: number, verdict: Verdict, score?: number): Turn {
  const cells: Turn['cells'] = [undefined, undefined, undefined];
  cells.fill({ verdict: 'reached' }, 0, stage)[stage] = { verdict, score };
  return { member, cells, kept: verdict === 'taken' };
}

export function readRange(reading: PlanReading): Reader<RangeDetails> {
  const { inputs, terms } = reading.start;
  const [input] = inputs;
  const { by, reverse } = terms.range!;
  // The searches come straight after the start.
  const searches = reading.events
    .slice(1, 3)
    .flatMap(({ step }) => (step.kind === 'plan.seek' ? [step] : []));
  const searchBy = (accepts: (way: Seek) => boolean) => searches.find(({ way }) => accepts(way));
  const seek = searchBy((way) => way !== 'offset');
  const jump = searchBy((way) => way === 'offset');

  const before = (seek?.passed ?? 0) + reading.count(input, 'plan.before');
  const ahead = seek ? input.size - before : 0;
  const skipped = (jump?.passed ?? 0) + reading.count(input, 'plan.skip');
  const taken = reading.count(input, 'plan.take');
  const left = ahead - skipped - taken;

  function stop(): RangeDetails['stop'] {
    if (!seek || !reading.result) return undefined;
    if (taken === terms.limit) return 'limit';
    if (reading.count(input, 'plan.beyond') > 0) return 'beyond';
    return by === 'rank' && left > 0 ? 'rank' : 'end';
  }

  return {
    details: { algorithm: 'range', seek, jump, stop: stop() },
    flows: [
      { passed: ahead, dropped: seek || reading.result ? input.size - ahead : 0 },
      { passed: ahead - skipped, dropped: skipped },
      { passed: taken, dropped: reading.result ? left : 0 },
    ],
    outputs: taken,
    turnOf(member, [{ step }]) {
      const { score } = step as StepOf<'plan.take'>;
      return turnEndingAt(member, ...FATES[step.kind]!, by === 'lex' ? undefined : score);
    },
    turnOfUnmet(member) {
      const rank = locate(input.value!, 'table', member)!;
      const place = reverse ? input.size - 1 - rank : rank;
      if (!seek) return turnEndingAt(member, 0, 'unread');
      if (place < before) return turnEndingAt(member, 0, 'leapt');
      return place < before + skipped
        ? turnEndingAt(member, 1, 'leapt')
        : turnEndingAt(member, 2, 'unread');
    },
  };
}
