import type { Journal } from './journal.ts';
import type { Step, StepKind, StepOf } from './steps.ts';

export interface TraceEvent<S extends Step = Step> {
  /** The structure, value or plan input that took the step. */
  source: object;
  step: S;
  /** Moving the journal here shows the engine as it was at this step. */
  position: number;
}

const MAX_EVENTS = 10_000;

/** Steps that frame all the others. They are few, and are listed even past the cap. */
const LANDMARKS: ReadonlySet<StepKind> = new Set([
  'value.convert',
  'plan.start',
  'geo.search',
  'geo.cell',
]);

/** The steps that make up a query plan. */
// oxfmt-ignore
export const PLAN_KINDS: ReadonlySet<StepKind> = new Set([
  'plan.start', 'plan.seek', 'plan.take', 'plan.hit', 'plan.miss', 'plan.merge', 'plan.weigh',
  'plan.before', 'plan.skip', 'plan.beyond', 'plan.output', 'plan.end',
  'geo.search', 'geo.cell', 'geo.accept', 'geo.reject',
]);

export class OverBudget extends Error {}

/** Collects the steps of one command. Counts are always exact; the list of events is capped. */
export class Tracer {
  readonly events: TraceEvent[] = [];
  /** Every step of the latest plan, with no cap, so that any member can be followed through it. */
  plan: TraceEvent[] = [];
  /** Whether some steps were counted but not listed. */
  truncated = false;
  /** All the work so far, in steps. */
  spent = 0;
  /** One step can pass over any number of a string's bits. */
  bitsPassed = 0;
  private readonly counts = new Map<object, Map<StepKind, number>>();

  /** Past its `budget` of steps, the tracer ends the command by throwing OverBudget. */
  constructor(
    private readonly journal: Journal,
    private readonly budget = Infinity,
    private readonly mostEvents = MAX_EVENTS,
  ) {}

  /** How many events it holds in memory. */
  get size(): number {
    return this.events.length + this.plan.length;
  }

  /** Counts work that is no step, such as a script's own, against the budget. */
  spend(steps = 1): void {
    if ((this.spent += steps) > this.budget) throw new OverBudget();
  }

  report(source: object, step: Step): void {
    this.spend();
    if (step.kind === 'bits.read' || step.kind === 'bits.write')
      this.bitsPassed += step.last - step.first + 1;
    this.remark(source, step);
  }

  /** Reports a step that explains work which other steps have counted, and so costs nothing. */
  remark(source: object, step: Step, position = this.journal.position): void {
    // One that lists nothing is only a meter.
    if (this.mostEvents === 0) return;
    let counts = this.counts.get(source);
    if (!counts) this.counts.set(source, (counts = new Map<StepKind, number>()));
    const earlier = counts.get(step.kind) ?? 0;
    counts.set(step.kind, earlier + 1);

    if (step.kind === 'plan.start') this.plan = [];
    if (PLAN_KINDS.has(step.kind)) this.plan.push({ source, step, position });

    const isFirstWrite = step.kind === 'key.write' && earlier === 0;
    if (this.events.length < this.mostEvents || LANDMARKS.has(step.kind) || isFirstWrite) {
      this.events.push({ source, step, position });
    } else {
      this.truncated = true;
    }
  }

  count(source: object, kind: StepKind): number {
    return this.counts.get(source)?.get(kind) ?? 0;
  }

  /** How many steps of each kind were taken, by all the sources that pass the test. */
  totals(accepts: (source: object) => boolean): Map<StepKind, number> {
    const totals = new Map<StepKind, number>();
    for (const [source, counts] of this.counts) {
      if (!accepts(source)) continue;
      for (const [kind, count] of counts) totals.set(kind, (totals.get(kind) ?? 0) + count);
    }
    return totals;
  }

  /** The trace as it stood just after one of its events. */
  upTo(last: TraceEvent): Tracer {
    return this.replay(this.events.slice(0, this.events.indexOf(last) + 1));
  }

  /** The steps that came after one of its events. */
  since(event: TraceEvent): Tracer {
    const later = this.replay(this.events.slice(this.events.indexOf(event) + 1));
    later.truncated = this.truncated;
    return later;
  }

  /** The listed steps that one source took, in order. */
  stepsBy(source: object): Step[] {
    return this.events.filter((event) => event.source === source).map((event) => event.step);
  }

  eventsOf<Kind extends StepKind>(...kinds: Kind[]): TraceEvent<StepOf<Kind>>[] {
    return this.events.filter((event): event is TraceEvent<StepOf<Kind>> =>
      (kinds as StepKind[]).includes(event.step.kind),
    );
  }

  private replay(events: TraceEvent[]): Tracer {
    const part = new Tracer(this.journal);
    for (const { source, step, position } of events) part.remark(source, step, position);
    return part;
  }
}
