/** What a set operation's own steps can't tell. The same algorithms run again, and are rolled back. */
import type { Bytes } from '../bytes.ts';
import { Tracer } from '../runtime/tracer.ts';
import {
  countShared,
  differ,
  largestNext,
  type Operand,
  smallestFirst,
} from '../values/algebra.ts';
import { stagesOf } from './plan-algebra.ts';
import { PlanReading, type Start } from './plan-reading.ts';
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

export const asTyped = (inputs: Operand[]): Operand[] =>
  inputs.toSorted((a, b) => a.position - b.position);

function summarise(name: Run['name'], reading: PlanReading, size: number): Run {
  const stages = stagesOf(reading);
  return {
    name,
    keys: reading.start.inputs.slice(0, KEYS_NAMED).map(({ key }) => clip(key)),
    taken: stages.reduce((sum, { taken }) => sum + taken, 0),
    probes: stages.reduce((sum, { hits, misses }) => sum + hits + misses, 0),
    size,
  };
}

/** Only a difference's size is wanted, so it is gathered in no structure of Redis's. */
function countDifference(algorithm: 'probe' | 'subtract', inputs: Operand[]): number {
  const members = new Set<Bytes>();
  differ(inputs[0].runtime, algorithm, inputs, {
    add: (member) => members.add(member),
    remove: (member) => members.delete(member),
  });
  return members.size;
}

/** A union walks everything in any order, so it has no rival. */
function rivalsOf({ algorithm, inputs, terms }: Start): [Run['name'], () => number][] {
  const typed = asTyped(inputs);
  const wasReordered = typed.some((input, order) => input !== inputs[order]);
  const rivals: ReturnType<typeof rivalsOf> = [];
  if (algorithm === 'intersect' && wasReordered)
    rivals.push(['typed', () => countShared(typed[0].runtime, typed, terms.limit)]);
  if (algorithm === 'probe' && wasReordered)
    rivals.push(['typed', () => countDifference('probe', typed)]);
  if (algorithm === 'probe' && inputs.length > 1)
    rivals.push(['subtract', () => countDifference('subtract', typed)]);
  if (algorithm === 'subtract')
    rivals.push(['probe', () => countDifference('probe', largestNext(typed))]);
  return rivals;
}

function tryRivals(reading: PlanReading): Run[] {
  const { runtime } = reading.start.inputs[0];
  const runs = rivalsOf(reading.start).flatMap(([name, run]) => {
    const trace = new Tracer(runtime.journal, Infinity, 1);
    const size = reading.aside(() => {
      const { tracer } = runtime;
      runtime.tracer = trace;
      try {
        return run();
      } finally {
        runtime.tracer = tracer;
      }
    });
    return size === undefined ? [] : summarise(name, new PlanReading(trace), size);
  });
  return runs.length > 0 ? [summarise('real', reading, reading.result!.size), ...runs] : [];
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

/** A plan never changes, and is drawn again at every resize and every letter typed into Find. */
const known = new WeakMap<Start, Trials>();

/** The plan must have ended. */
export function trialsOf(reading: PlanReading): Trials {
  const { start } = reading;
  if (!known.has(start)) {
    const hasVenn = start.inputs.length === 2 || start.inputs.length === 3;
    known.set(start, {
      runs: tryRivals(reading),
      regions: hasVenn ? reading.aside(() => countRegions(asTyped(start.inputs))) : undefined,
    });
  }
  return known.get(start)!;
}
