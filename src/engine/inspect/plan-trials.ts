/** What a set operation's own steps can't tell. The same algorithms run again, and are rolled back. */
import type { Bytes } from '../bytes.ts';
import { countShared, differ, largestNext, Operand, smallestFirst } from '../values/algebra.ts';
import type { Visit } from '../values/sorted-store.ts';
import { stagesOf } from './plan-algebra.ts';
import type { PlanReading } from './plan-reading.ts';
import type { Start } from './plan-start.ts';
import { clip } from './window.ts';

export interface Run {
  /** The plan that ran, the same in the order typed, or a difference's other algorithm. */
  name: 'real' | 'typed' | 'probe' | 'subtract';
  /** The first few, in the order that they ran. */
  keys: Bytes[];
  taken: number;
  probes: number;
  size: number;
}

export interface Trials {
  /** The real run and those that it is compared with. Empty if no other would differ in its work. */
  runs: Run[];
  /** For two or three inputs: how many members are in just those whose bits the index has, as typed. */
  regions?: number[];
}

const KEYS_NAMED = 6;

const asTyped = (inputs: Operand[]): Operand[] =>
  inputs.toSorted((a, b) => a.position - b.position);

type Tally = Pick<Run, 'taken' | 'probes'>;

/** A bad order can scan a listpack millions of times, so a trial counts its own steps and has no tracer. */
class CountedOperand extends Operand {
  constructor(
    { runtime, key, position, value }: Operand,
    private readonly tally: Tally,
  ) {
    super(runtime, key, position, value);
  }

  override take(visit: Visit): void {
    super.take((member, score) => {
      this.tally.taken += 1;
      return visit(member, score);
    });
  }

  override probe(member: Bytes): number | undefined {
    this.tally.probes += 1;
    return super.probe(member);
  }
}

const keysOf = (inputs: Operand[]): Bytes[] =>
  inputs.slice(0, KEYS_NAMED).map(({ key }) => clip(key));

function realRun(reading: PlanReading): Run {
  const stages = stagesOf(reading);
  return {
    name: 'real',
    keys: keysOf(reading.start.inputs),
    taken: stages.reduce((sum, { taken }) => sum + taken, 0),
    probes: stages.reduce((sum, { hits, misses }) => sum + hits + misses, 0),
    size: reading.result!.size,
  };
}

interface Rival {
  name: Run['name'];
  algorithm: 'intersect' | 'probe' | 'subtract';
  order: Operand[];
}

/** A union walks everything in any order, so it has no rival. */
function rivalsOf({ algorithm, inputs }: Start): Rival[] {
  const typed = asTyped(inputs);
  const wasReordered = typed.some((input, order) => input !== inputs[order]);
  const rivals: Rival[] = [];
  if (wasReordered && (algorithm === 'intersect' || algorithm === 'probe'))
    rivals.push({ name: 'typed', algorithm, order: typed });
  if (algorithm === 'probe' && inputs.length > 1)
    rivals.push({ name: 'subtract', algorithm: 'subtract', order: typed });
  if (algorithm === 'subtract')
    rivals.push({ name: 'probe', algorithm: 'probe', order: largestNext(typed) });
  return rivals;
}

function tryRival({ name, algorithm, order }: Rival, limit: number | undefined): Run {
  const [{ runtime }] = order;
  const tally = { taken: 0, probes: 0 };
  const inputs = order.map((input) => new CountedOperand(input, tally));

  function run(): number {
    if (algorithm === 'intersect') return countShared(runtime, inputs, limit);
    // Only the size is wanted, so the difference is gathered in no structure of Redis's.
    const members = new Set<Bytes>();
    differ(runtime, algorithm, inputs, {
      add: (member) => members.add(member),
      remove(member) {
        tally.probes += 1;
        return members.delete(member);
      },
    });
    return members.size;
  }
  // Each starts from the same tables, since a rehash changes the order of a walk.
  const size = runtime.journal.aside(run);
  return { name, keys: keysOf(order), ...tally, size };
}

function compareRuns(reading: PlanReading): Run[] {
  const { start } = reading;
  const rivals = rivalsOf(start).map((rival) => tryRival(rival, start.terms.limit));
  return rivals.length > 0 ? [realRun(reading), ...rivals] : [];
}

/** Counts what each group of inputs shares, then takes away what larger groups share too. */
function countRegions(inputs: Operand[]): number[] {
  const regions = Array.from({ length: 2 ** inputs.length }, () => 0);
  for (let mask = regions.length - 1; mask > 0; mask--) {
    const group = inputs.filter((_, index) => mask & (1 << index));
    const shared =
      group.length === 1 ? group[0].size : countShared(group[0].runtime, smallestFirst(group));
    regions[mask] = regions.reduce(
      (left, count, other) => ((other & mask) === mask ? left - count : left),
      shared,
    );
  }
  return regions;
}

/** The plan must have ended. */
export function trialsOf(reading: PlanReading): Trials | undefined {
  const { inputs } = reading.start;
  const hasVenn = inputs.length === 2 || inputs.length === 3;
  return reading.aside(() => ({
    runs: compareRuns(reading),
    regions: hasVenn ? countRegions(asTyped(inputs)) : undefined,
  }));
}
