/** The part of a command's trace that one picture shows, and the means to stand at any step of it. */
import type { Bytes } from '../bytes.ts';
import type { Journal } from '../runtime/journal.ts';
import type { StepKind } from '../runtime/steps.ts';
import { PLAN_KINDS, type TraceEvent, type Tracer } from '../runtime/tracer.ts';
import type { Database } from '../server/database.ts';
import { MAX_STEP } from '../structures/geohash.ts';
import { partsOf, storeOf } from './stores.ts';
import type { View } from './views.ts';

/** The views that have steps of their own. The others tell the steps of the structure. */
const FAMILIES: Partial<Record<View, string>> = {
  plan: 'plan.',
  geohash: 'geo.',
  bitmap: 'bits.',
  hyperloglog: 'hll.',
  eviction: 'evict.',
};

export class Story {
  readonly events: TraceEvent[];
  /** The real event behind each that was unfolded from one. */
  private readonly origins = new Map<TraceEvent, TraceEvent>();
  /** False when the journal has forgotten the command, so that it can only be counted. */
  readonly canStep: boolean;

  constructor(
    private readonly journal: Journal,
    private readonly trace: Tracer,
    db: Database,
    key: Bytes | undefined,
    view: View,
  ) {
    const start = trace.events.at(0)?.position;
    this.canStep = start !== undefined && journal.reaches(start);

    // A command may give up the structure that it began with, so both count.
    const parts = () => (view === 'keyspace' ? [db.keys] : partsAt(db, key));
    const sources = new Set([...parts(), ...(this.canStep ? this.at(start!, parts) : [])]);
    const family = FAMILIES[view];
    const isOwn = ({ source, step }: TraceEvent) =>
      view === 'eviction' || /^(hll|evict)\./.test(step.kind)
        ? family !== undefined && step.kind.startsWith(family)
        : view === 'plan' || view === 'bitmap' || sources.has(source);
    const hasFamily =
      family && trace.events.some((event) => isOwn(event) && event.step.kind.startsWith(family));
    const isTold = (kind: StepKind) =>
      hasFamily
        ? kind.startsWith(family) ||
          (view === 'plan' && PLAN_KINDS.has(kind)) ||
          (view === 'hyperloglog' && kind === 'value.convert')
        : !/^(plan|geo|key)\./.test(kind);

    const copying = hasFamily ? new Set() : detailsOfCopying(trace.events, new Set(parts()));
    const steps = trace.events.filter(
      (event, index) =>
        isOwn(event) &&
        isTold(event.step.kind) &&
        !copying.has(event) &&
        !isPartOfWidening(trace.events, index),
    );
    const ofKey = trace.events.filter(
      ({ source, step }) =>
        view !== 'eviction' && source === db && 'key' in step && step.key === key,
    );
    // Finding the key opens every story. Its being written is only news when nothing else is told.
    const opening = hasFamily && view === 'plan' ? [] : ofKey.slice(0, 1);
    const closing = ofKey.filter(
      ({ step }) => step.kind === 'key.expire' || (step.kind === 'key.write' && steps.length === 0),
    );
    const chosen = new Set([...opening, ...steps, ...closing.slice(0, 1)]);
    this.events = this.withHalvings(trace.events.filter((event) => chosen.has(event)));
  }

  /** The trace as it stood at one of the story's events. */
  traceAt(event: TraceEvent): Tracer {
    return this.trace.upTo(this.origins.get(event) ?? event);
  }

  /** Reads the engine as it was at a position of the journal, and comes back. */
  at<Result>(position: number, read: () => Result): Result {
    const present = this.journal.position;
    this.journal.moveTo(position);
    try {
      return read();
    } finally {
      this.journal.moveTo(present);
    }
  }

  /** The nearest position to an event at which a skip list's spans add up. */
  wholePosition(event: TraceEvent): number {
    const { source, step } = event;
    if (step.kind !== 'skiplist.mend') return event.position;
    const events = this.trace.events.filter((other) => other.source === source);
    const index = events.indexOf(event);
    const isWhole = (other: TraceEvent) => other.step.kind !== 'skiplist.mend';
    // Either way, that is where the node is in the list.
    const whole = step.adds
      ? events.slice(index).find(isWhole)
      : events.slice(0, index).findLast(isWhole);
    return (whole ?? event).position;
  }

  private withHalvings(events: TraceEvent[]): TraceEvent[] {
    const last = events.findLast(({ step }) => step.kind === 'geo.encode');
    if (last?.step.kind !== 'geo.encode') return events;
    const { step } = last;
    const halvings = Array.from({ length: MAX_STEP }, (_, index) => ({
      ...last,
      step: { ...step, halvings: index + 1 },
    }));
    for (const halving of halvings) this.origins.set(halving, last);
    return events.toSpliced(events.indexOf(last), 0, ...halvings);
  }
}

function partsAt(db: Database, key: Bytes | undefined): object[] {
  const value = key === undefined ? undefined : db.keys.peek(key)?.value;
  if (!value) return [];
  if (value.type === 'stream') return [value.log];
  return value.type === 'string' ? [value] : [value, ...partsOf(storeOf(value))];
}

/** An intset makes room and rewrites its header before it widens. All three are told as one step. */
function isPartOfWidening(events: TraceEvent[], index: number): boolean {
  const { kind } = events[index].step;
  const widensAfter = (distance: number) => events[index + distance]?.step.kind === 'intset.widen';
  return (kind === 'bytes.splice' && widensAfter(2)) || (kind === 'bytes.header' && widensAfter(1));
}

/** A promotion is told as one step for each element that arrives. These are its other steps. */
function detailsOfCopying(events: TraceEvent[], built: Set<object>): Set<TraceEvent> {
  const end = events.findLastIndex(({ step }) => step.kind === 'value.convert');
  const start = events.findIndex(({ source }) => built.has(source));
  const copying = start === -1 ? [] : events.slice(start, Math.max(end, 0));
  const arrival = (['skiplist.link', 'dict.write', 'bytes.splice'] as const).find((kind) =>
    copying.some(({ step }) => step.kind === kind),
  );
  return new Set(copying.filter(({ step }) => step.kind !== arrival));
}
