/** What every kind of plan reads from its steps: counts, and the turns of a few members. */
import type { Bytes } from '../bytes.ts';
import type { StepKind } from '../runtime/steps.ts';
import type { TraceEvent, Tracer } from '../runtime/tracer.ts';
import { type Start, startOf } from './plan-start.ts';

/** The rows that one stage passed on, and those that ended there. */
export interface Flow {
  passed: number;
  dropped: number;
}

// oxfmt-ignore
export type Verdict =
  | 'taken' | 'hit' | 'miss' | 'spared' | 'excluded' | 'clear' | 'new' | 'merged' | 'removed'
  | 'gone' | 'absent' | 'unread' | 'before' | 'leapt' | 'skipped' | 'beyond' | 'reached'
  | 'inside' | 'outside' | 'cut';

/** What one stage made of one member. */
export interface Cell {
  verdict: Verdict;
  score?: number;
  /** The score with the input's weight applied. */
  share?: number;
  metres?: number;
}

export interface Turn {
  member: Bytes;
  /** By stage, with gaps where the member played no part. */
  cells: (Cell | undefined)[];
  kept: boolean;
  /** Its score in the result. */
  score?: number;
}

export class PlanReading {
  readonly start: Start;
  readonly events: TraceEvent[];
  /** How many steps of each kind each source took, and the member of the first. */
  private readonly tallies = new Map<object, Map<StepKind, { count: number; first?: Bytes }>>();

  constructor(trace: Tracer) {
    this.start = startOf(trace)!;
    this.events = trace.plan;
    for (const { source, step } of this.events) {
      let kinds = this.tallies.get(source);
      if (!kinds) this.tallies.set(source, (kinds = new Map()));
      const tally = kinds.get(step.kind);
      if (tally) tally.count += 1;
      else kinds.set(step.kind, { count: 1, first: 'member' in step ? step.member : undefined });
    }
  }

  /** Absent until the plan has ended. */
  get result() {
    const { step } = this.events.at(-1)!;
    return step.kind === 'plan.end' ? step.result : undefined;
  }

  count(source: object | undefined, kind: StepKind): number {
    return (source && this.tallies.get(source)?.get(kind)?.count) ?? 0;
  }

  /** The first member to meet each fate, and then simply the first ones. */
  variedMembers(most: number): Set<Bytes> {
    const firsts = [...this.tallies.values()]
      .flatMap((kinds) => [...kinds.values()])
      .flatMap(({ first }) => first ?? []);
    const kept = this.tallies.get(this.start.inputs)?.get('plan.output')?.first;
    const members = new Set(
      [...new Set(kept === undefined ? firsts : [kept, ...firsts])].slice(0, most),
    );
    return fill(members, this.events, most);
  }

  latestMembers(most: number): Set<Bytes> {
    return fill(new Set(), this.events.toReversed(), most);
  }

  /** Each member's own steps. Members are in the order in which the plan met them. */
  eventsByMember(members: Set<Bytes>): Map<Bytes, TraceEvent[]> {
    const own = new Map<Bytes, TraceEvent[]>();
    for (const event of this.events) {
      const { step } = event;
      if ('member' in step && members.has(step.member))
        own.set(step.member, [...(own.get(step.member) ?? []), event]);
    }
    return own;
  }

  /**
   * Runs something on the inputs as the plan found them, and takes it back. If the journal has
   * forgotten that moment they are taken as they are, unless they have plainly changed since.
   */
  aside<Result>(run: () => Result): Result | undefined {
    const { inputs } = this.start;
    const { journal } = inputs[0].runtime;
    const [{ position }] = this.events;
    const present = journal.position;
    const goesBack = journal.reaches(position);
    if (goesBack) journal.moveTo(position);
    try {
      const isIntact = inputs.every(({ size, value }) => size === (value?.size ?? 0));
      return isIntact ? journal.aside(run) : undefined;
    } finally {
      if (goesBack) journal.moveTo(present);
    }
  }
}

function fill(members: Set<Bytes>, events: TraceEvent[], most: number): Set<Bytes> {
  for (const { step } of events) {
    if (members.size >= most) break;
    if ('member' in step) members.add(step.member);
  }
  return members;
}

/** How one kind of plan is read. */
export interface Reader<Details> {
  details: Details;
  flows: Flow[];
  /** The size of the result so far. */
  outputs: number;
  turnOf(member: Bytes, events: TraceEvent[]): Turn;
  /** Accounts for a member of the inputs that no step names, given which of them hold it. */
  turnOfUnmet(member: Bytes, isHeld: boolean[]): Turn;
}
