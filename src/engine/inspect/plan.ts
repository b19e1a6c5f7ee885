/** The plan of a command's last set operation, range or geo search, read from its trace. */
import type { Bytes } from '../bytes.ts';
import type { PlanInput, PlanResult, PlanTerms } from '../runtime/steps.ts';
import type { Tracer } from '../runtime/tracer.ts';
import { readAlgebra } from './plan-algebra.ts';
import { readGeo } from './plan-geo.ts';
import { readRange } from './plan-range.ts';
import { type Flow, PlanReading, type Turn } from './plan-reading.ts';
import { startOf } from './plan-start.ts';
import { type Trials, trialsOf } from './plan-trials.ts';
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
  /** Whether its trials were put off. */
  isPartial?: boolean;
}

const TURNS_SHOWN = 5;
/** A trial may walk every member of every input. */
const QUICKLY_TRIED = 20_000;

function readerFor(reading: PlanReading) {
  const { algorithm } = reading.start;
  if (algorithm === 'range') return readRange(reading);
  return algorithm === 'geo' ? readGeo(reading) : readAlgebra(reading, algorithm);
}

const clipped = (turn: Turn): Turn => ({ ...turn, member: clip(turn.member) });

type AnyReader = ReturnType<typeof readerFor>;

function follow(reading: PlanReading, reader: AnyReader, member: Bytes): PlanPicture['followed'] {
  const events = reading.eventsByMember(new Set([member])).get(member);
  const { isHeld, unmet } =
    reading.aside(() => {
      const held = reading.start.inputs.map((input) => input.probe(member) !== undefined);
      const wasLeftOut = !events && held.includes(true) && reading.result;
      return { isHeld: held, unmet: wasLeftOut ? reader.turnOfUnmet(member, held) : undefined };
    }) ?? {};
  const turn = events ? reader.turnOf(member, events) : unmet;
  return { turn: clipped(turn ?? { member, cells: [], kept: false }), isHeld };
}

function read(trace: Tracer): { reading: PlanReading; reader: AnyReader; picture: PlanPicture } {
  const reading = new PlanReading(trace);
  const reader = readerFor(reading);
  const { start, result } = reading;
  const { details, flows, outputs } = reader;
  const members = result ? reading.variedMembers(TURNS_SHOWN) : reading.latestMembers(TURNS_SHOWN);
  const picture: PlanPicture = {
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
    isPartial: result !== undefined && 'stages' in details,
  };
  return { reading, reader, picture };
}

/** A trace never changes, and its plan is drawn again at every resize and every letter of Find. */
const known = new WeakMap<Tracer, ReturnType<typeof read>>();

export function inspectPlan({ trace, sought, isHasty }: Look): PlanPicture | undefined {
  if (!trace || !startOf(trace)) return undefined;
  if (!known.has(trace)) known.set(trace, read(trace));
  const { reading, reader, picture } = known.get(trace)!;
  const members = picture.inputs.reduce((sum, { size }) => sum + size, 0);
  if (picture.isPartial && !(isHasty && members > QUICKLY_TRIED))
    Object.assign(picture, { trials: trialsOf(reading), isPartial: false });
  if (sought === undefined) return { ...picture };

  const others = picture.turns.filter(({ member }) => member !== sought);
  const turns = picture.isUnderWay
    ? others.slice(1 - TURNS_SHOWN)
    : others.slice(0, TURNS_SHOWN - 1);
  return { ...picture, turns, followed: follow(reading, reader, sought) };
}
