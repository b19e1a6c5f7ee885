import type { Bytes } from '../bytes.ts';
import { murmur64 } from '../numbers/murmur.ts';
import type { Settings } from '../runtime/settings.ts';
import type { Step, StepOf } from '../runtime/steps.ts';
import type { Database } from '../server/database.ts';
import { firstByteOf } from '../structures/hyperloglog-dense.ts';
import { estimate, tally } from '../structures/hyperloglog-estimate.ts';
import {
  type Encoding,
  HEADER_SIZE,
  rankOf,
  REGISTER_COUNT,
  registerOf,
} from '../structures/hyperloglog-layout.ts';
import { cacheOf, encodingOf, mergeInto } from '../structures/hyperloglog-registers.ts';
import { type Opcode, opcodesIn } from '../structures/hyperloglog-sparse.ts';
import type { StringValue } from '../values/string.ts';
import { OPCODE, REGISTER } from './dimensions.ts';
import { type Gauge, gauge } from './gauges.ts';
import { clip, type Look, type Mark, openWindow, type Windowed } from './window.ts';

/** One element on its way in. While stepping, it has only the parts that were worked out so far. */
export interface Journey {
  element: Bytes;
  /** All 64, the highest first. */
  bits: string;
  register?: number;
  rank?: number;
  /** What the register held when the element came. */
  held?: number;
  /** Whether the learner only asked where it would go. */
  isSought: boolean;
}

export interface Register {
  index: number;
  rank: number;
  mark?: Mark;
}

export interface ShownOpcode extends Opcode {
  bytes: number[];
  mark?: Mark;
}

export interface HyperLogLogPicture {
  kind: 'hyperloglog';
  encoding: Encoding;
  /** Whether its runs fail to add up. */
  isCorrupt: boolean;
  /** Present while a union is reading this key, which is then drawn in place of the subject. */
  source?: Bytes;
  cache: { count: number; isStale: boolean; mark?: Mark };
  /** Whether there is a journey, or will be one by the end of the command. */
  hasJourney: boolean;
  journey?: Journey;
  /** The highest rank in each of some equal stretches of the registers. */
  skyline: Omit<Register, 'index'>[];
  /** One unbroken stretch. */
  registers: Windowed<Register>;
  /** Its runs if it is sparse, and otherwise the bytes that hold the stretch. */
  opcodes?: Windowed<ShownOpcode>;
  packed?: { offset: number; bytes: number[] };
  gauge?: Gauge;
  histogram: number[];
  estimate: number;
  /** How many keys the histogram is the union of, if it is not this key's own. */
  united?: number;
  isCounted: boolean;
}

/** Four registers fill three bytes, so a stretch of whole fours starts and ends with a byte. */
const FOUR = 4;
const SKYLINE_BAR = 3;
/** No sound HyperLogLog is longer, so the rest of a damaged one is left unread. */
const LONGEST = HEADER_SIZE + 2 * REGISTER_COUNT + 1;

const lastOf = <Kind extends Step['kind']>(steps: Step[], ...kinds: Kind[]) =>
  steps.findLast((step): step is StepOf<Kind> => (kinds as string[]).includes(step.kind));

function hashBits(element: Bytes): string {
  const { high, low } = murmur64(element);
  return [high, low].map((half) => (half >>> 0).toString(2).padStart(32, '0')).join('');
}

function journeyIn(steps: Step[]): Journey | undefined {
  const hashed = lastOf(steps, 'hll.hash');
  if (!hashed) return undefined;
  const since = steps.slice(steps.lastIndexOf(hashed));
  return {
    element: clip(hashed.element),
    bits: hashBits(hashed.element),
    register: lastOf(since, 'hll.choose')?.register,
    rank: lastOf(since, 'hll.rank')?.rank,
    held: lastOf(since, 'hll.keep', 'hll.raise')?.held,
    isSought: false,
  };
}

function journeyOf(element: Bytes, ranks: Uint8Array): Journey {
  const hash = murmur64(element);
  const register = registerOf(hash);
  return {
    element: clip(element),
    bits: hashBits(element),
    register,
    rank: rankOf(hash),
    held: ranks[register],
    isSought: true,
  };
}

function marksIn(steps: Step[], journey: Journey | undefined): Map<number, Mark> {
  const marks = new Map<number, Mark>();
  for (const step of steps) {
    if (step.kind === 'hll.raise') marks.set(step.register, 'written');
    if (step.kind === 'hll.choose' && !marks.has(step.register)) marks.set(step.register, 'read');
  }
  return journey?.isSought ? marks.set(journey.register!, 'found') : marks;
}

function strongest(marks: Map<number, Mark>, first: number, length: number): Mark | undefined {
  const met = new Set<Mark | undefined>();
  for (let register = first; register < first + length; register++) met.add(marks.get(register));
  return (['found', 'written', 'read'] as const).find((mark) => met.has(mark));
}

function skylineOf(ranks: Uint8Array, marks: Map<number, Mark>, width: number) {
  const bars = 2 ** Math.floor(Math.log2(Math.min(Math.max(width / SKYLINE_BAR, 16), 512)));
  const length = REGISTER_COUNT / bars;
  return Array.from({ length: bars }, (_, bar) => ({
    rank: Math.max(...ranks.subarray(bar * length, (bar + 1) * length)),
    mark: strongest(marks, bar * length, length),
  }));
}

function stretchAround(centre: number, width: number): { first: number; length: number } {
  const length = FOUR * Math.max(1, Math.floor(width / (FOUR * REGISTER.width)));
  const first = FOUR * Math.round((centre + 0.5 - length / 2) / FOUR);
  return { first: Math.min(Math.max(first, 0), REGISTER_COUNT - length), length };
}

function opcodesAround(
  bytes: Uint8Array,
  centre: number,
  markOf: (opcode: Opcode) => Mark | undefined,
  width: number,
): Windowed<ShownOpcode> {
  const opcodes = [...opcodesIn(bytes)];
  const holding = opcodes.findLastIndex(({ first }) => first <= centre);
  const capacity = Math.max(width / OPCODE.width, 1 + 2 * OPCODE.foldShare);
  return openWindow(
    { total: opcodes.length, capacity, foldCost: OPCODE.foldShare, wanted: [holding] },
    (index) => {
      const { offset, size } = opcodes[index];
      const own = [...bytes.subarray(offset, offset + size)];
      return { ...opcodes[index], bytes: own, mark: markOf(opcodes[index]) };
    },
  );
}

/** The opcodes that a split run became are all new, though only one register has changed. */
function opcodeMarker(steps: Step[], marks: Map<number, Mark>) {
  const split = lastOf(steps, 'hll.raise')?.opcode;
  return ({ first, length, rank }: Opcode): Mark | undefined => {
    if (first >= REGISTER_COUNT) return undefined;
    const mark = strongest(marks, first, Math.min(length, REGISTER_COUNT - first));
    const isPiece =
      split?.rank === rank && first >= split.first && first < split.first + split.length;
    return isPiece && mark !== 'found' ? 'written' : mark;
  };
}

function cacheMark(steps: Step[]): Mark | undefined {
  if (lastOf(steps, 'hll.cache', 'hll.stale')) return 'written';
  return lastOf(steps, 'hll.cached') && 'read';
}

function describe(value: StringValue, db: Database, settings: Settings, look: Look) {
  const bytes = value.bytes(0, LONGEST);
  const encoding = encodingOf(bytes, value.size);
  if (!encoding) return undefined;
  const ranks = new Uint8Array(REGISTER_COUNT);
  const isCorrupt = !mergeInto(ranks, bytes);

  const steps = look.trace?.stepsBy(value) ?? [];
  const journey = look.sought === undefined ? journeyIn(steps) : journeyOf(look.sought, ranks);
  const marks = marksIn(steps, journey);
  const raised = lastOf(steps, 'hll.raise')?.register;
  const centre = look.anchor ?? journey?.register ?? raised ?? ranks.findIndex((rank) => rank > 0);
  const { first, length } = stretchAround(centre, look.width);
  const folds = [
    { foldFrom: 0, count: first },
    { foldFrom: first + length, count: REGISTER_COUNT - first - length },
  ];
  const registers = Array.from(ranks.subarray(first, first + length), (rank, place) => ({
    index: first + place,
    rank,
    mark: marks.get(first + place),
  }));

  const union = lastOf(look.trace?.stepsBy(db) ?? [], 'hll.tally');
  const histogram = union?.histogram ?? tally(ranks);
  const cache = cacheOf(bytes);
  const picture: HyperLogLogPicture = {
    kind: 'hyperloglog',
    encoding,
    isCorrupt,
    cache: { count: Number(cache.count), isStale: cache.isStale, mark: cacheMark(steps) },
    hasJourney: Boolean(journey ?? (/^pfadd$/i.test(look.argv?.[0] ?? '') && look.argv![2])),
    journey,
    skyline: skylineOf(ranks, marks, look.width),
    registers: [folds[0], ...registers, folds[1]],
    histogram,
    estimate: estimate(histogram),
    united: union && look.trace!.eventsOf('hll.merge').length,
    isCounted: (union ?? lastOf(steps, 'hll.tally')) !== undefined,
  };
  if (encoding === 'sparse') {
    picture.opcodes = opcodesAround(
      bytes,
      Math.max(centre, 0),
      opcodeMarker(steps, marks),
      look.width,
    );
    picture.gauge = gauge(settings, 'hll-sparse-max-bytes', 'bytes', value.size);
  } else {
    const offset = firstByteOf(first);
    picture.packed = { offset, bytes: [...bytes.subarray(offset, firstByteOf(first + length))] };
  }
  return picture;
}

/** Undefined if the key is missing, or its string is no HyperLogLog. */
export function inspectHyperLogLog(
  db: Database,
  key: Bytes,
  settings: Settings,
  look: Look,
): HyperLogLogPicture | undefined {
  const source = look.step?.kind === 'hll.merge' ? look.step.key : undefined;
  const value = db.keys.peek(source ?? key)?.value;
  const picture = value?.type === 'string' ? describe(value, db, settings, look) : undefined;
  return picture && { ...picture, source: source && clip(source) };
}
