/** The plan of a command's last set operation, range or geo search, read from its trace. */
import type { Bytes } from '../bytes.ts';
import type { PlanInput, PlanResult, PlanTerms } from '../runtime/steps.ts';
import type { Tracer } from '../runtime/tracer.ts';
import { readAlgebra } from './plan-algebra.ts';
import { readGeo } from './plan-geo.ts';
import { readRange } from './plan-range.ts';
import { type Flow, PlanReading, startOf, type Turn } from './plan-reading.ts';
import { type Trials, trialsOf } from './plan-trials.ts';
import type { View } from './views.ts';
import { clip, type Look } from './window.ts';

export type PlanDetails = ReturnType<typeof readerFor>['details'];

export interface PlanPicture {
  kind: 'plan';
  details: PlanDetails;
  /** In the order that ran. */
  inputs: PlanInput[];
  terms: PlanTerms;
  /** One for each stage. */
  flows: Flow[];
  /** While the plan is under way, only its size so far. */
  result: PlanResult;
  isUnderWay: boolean;
  /** A few members of different fates, or the latest few while the plan is under way. */
  turns: Turn[];
  /** The member that the learner looked for, and which of the inputs hold it. */
  followed?: { turn: Turn; isHeld?: boolean[] };
  /** For a set operation that has ended. */
  trials?: Trials;
}

const TURNS_SHOWN = 5;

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

function readerFor(reading: PlanReading) {
  const { algorithm } = reading.start;
  if (algorithm === 'range') return readRange(reading);
  return algorithm === 'geo' ? readGeo(reading) : readAlgebra(reading, algorithm);
}

const clipped = (turn: Turn): Turn => ({ ...turn, member: clip(turn.member) });

function follow(
  reading: PlanReading,
  reader: ReturnType<typeof readerFor>,
  member: Bytes,
): PlanPicture['followed'] {
  const events = reading.eventsByMember(new Set([member])).get(member);
  const { inputs } = reading.start;
  const isHeld = reading.aside(() => inputs.map((input) => input.probe(member) !== undefined));
  let turn: Turn | undefined = events && reader.turnOf(member, events);
  if (isHeld?.includes(true) && reading.result)
    turn ??= reading.aside(() => reader.turnOfUnmet(member, isHeld));
  return { turn: clipped(turn ?? { member, cells: [], kept: false }), isHeld };
}

export function inspectPlan({ trace, sought }: Look): PlanPicture | undefined {
  if (!trace || !startOf(trace)) return undefined;
  const reading = new PlanReading(trace);
  const reader = readerFor(reading);
  const { start, result } = reading;
  const { details, flows, outputs } = reader;

  const room = sought === undefined ? TURNS_SHOWN : TURNS_SHOWN - 1;
  const members = result ? reading.variedMembers(room) : reading.latestMembers(room);
  if (sought !== undefined) members.delete(sought);

  return {
    kind: 'plan',
    details,
    inputs: start.inputs.map(({ key, position, size, encoding, weight }) => ({
      key,
      position,
      size,
      encoding,
      weight,
    })),
    terms: start.terms,
    flows,
    result: result ?? { size: outputs },
    isUnderWay: !result,
    turns: [...reading.eventsByMember(members)].map(([member, events]) =>
      clipped(reader.turnOf(member, events)),
    ),
    followed: sought === undefined ? undefined : follow(reading, reader, sought),
    trials: result && 'stages' in details ? trialsOf(reading) : undefined,
  };
}
