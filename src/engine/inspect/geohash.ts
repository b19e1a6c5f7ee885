import type { Bytes } from '../bytes.ts';
import type { Area, SearchShape, StepOf } from '../runtime/steps.ts';
import type { Tracer } from '../runtime/tracer.ts';
import { contains } from '../structures/geo-cover.ts';
import { decode, distance } from '../structures/geohash.ts';
import { SortedIndex } from '../values/sorted-index.ts';
import { SortedListpack } from '../values/sorted-listpack.ts';
import type { SortedSetValue } from '../values/sorted-set.ts';
import { byteMarks } from './byte-marks.ts';
import { scoresIn } from './halving.ts';
import type { Look, Mark } from './window.ts';

export interface Place {
  member: Bytes;
  score: number;
  mark?: Mark;
  /** For a place that a search measured. */
  verdict?: { accepted: boolean; metres: number };
}

export interface GeohashPicture {
  kind: 'geohash';
  total: number;
  /** The place that the command dealt with comes first. */
  places: Place[];
  /** Whether they are an even sample of more candidates than can be drawn. */
  isSample: boolean;
  /** While the learner steps through the encoding of the first place. */
  halvings?: number;
  search?: {
    shape: SearchShape;
    step: number;
    cells: { area: Area; searched: boolean }[];
    accepted: number;
    rejected: number;
  };
}

const PLACES_SHOWN = 300;

/** The members that a command wrote or asked for, the latest last. */
function markedMembers({ store }: SortedSetValue, trace: Tracer): Map<Bytes, Mark> {
  const marks = new Map<Bytes, Mark>();
  if (store instanceof SortedIndex) {
    for (const step of trace.stepsBy(store.dict))
      if (step.kind === 'dict.compare' && step.equal) marks.set(step.key, 'read');
    for (const step of trace.stepsBy(store.skiplist)) {
      if (step.kind === 'skiplist.link' || step.kind === 'skiplist.rescore')
        marks.set(store.skiplist.nodes.member(step.node), 'written');
    }
  } else if (store instanceof SortedListpack) {
    const { listpack } = store;
    const { markAt, latest } = byteMarks(listpack, trace);
    for (
      let offset = listpack.first;
      offset < listpack.end;
      offset = listpack.next(listpack.next(offset))
    ) {
      // A scan passes many members on its way. The one that it wanted is the one whose score it read last.
      if (markAt(offset) === 'written') marks.set(listpack.get(offset), 'written');
      else if (listpack.next(offset) === latest) marks.set(listpack.get(offset), 'read');
    }
  }
  return marks;
}

/** Finds a score without moving a rehash along. */
function peekScore(zset: SortedSetValue, member: Bytes): number | undefined {
  if (!(zset.store instanceof SortedIndex)) return zset.score(member);
  const node = zset.store.dict.peek(member)?.value;
  return node === undefined ? undefined : zset.store.scoreAt(node);
}

/**
 * Every so-manyth place of the searched cells, judged as the search judged it. Undefined when all the
 * candidates fit, or when the search stopped early and so never judged some of them.
 */
function sampleCandidates(
  { store }: SortedSetValue,
  search: NonNullable<GeohashPicture['search']>,
): Place[] | undefined {
  const { shape, step, cells, accepted, rejected } = search;
  const rankOf = (limit: number) =>
    store.count({ isBelow: () => false, isAbove: (score) => score >= limit });
  const ranges = cells
    .filter(({ searched }) => searched)
    .map(({ area }) => scoresIn(area, step))
    .map(({ min, max }) => [rankOf(min), rankOf(max)]);
  const candidates = ranges.reduce((sum, [first, end]) => sum + end - first, 0);
  if (candidates <= PLACES_SHOWN || candidates !== accepted + rejected) return undefined;

  const sample: Place[] = [];
  for (const [first, end] of ranges) {
    for (let at = first; at < end; at += candidates / PLACES_SHOWN) {
      store.walk({ first: Math.floor(at), last: Math.floor(at) }, false, 0, (member, score) => {
        const metres = distance(shape, decode(score));
        sample.push({
          member,
          score,
          verdict: { accepted: contains(shape, decode(score), metres), metres },
        });
      });
    }
  }
  return sample;
}

export function inspectGeohash(
  zset: SortedSetValue,
  { trace, sought, step: current }: Look,
): GeohashPicture {
  const allSteps = trace?.stepsBy(zset) ?? [];
  const steps = allSteps.slice(
    Math.max(
      allSteps.findLastIndex((step) => step.kind === 'geo.search'),
      0,
    ),
  );
  const start = steps.find((step) => step.kind === 'geo.search');

  const places = new Map<Bytes, Place>();
  const add = (member: Bytes, details?: Partial<Place>) => {
    const score =
      places.size < PLACES_SHOWN && !places.has(member) ? peekScore(zset, member) : undefined;
    if (score !== undefined) places.set(member, { member, score, ...details });
  };

  const verdicts = new Map<Bytes, Place['verdict']>();
  const measured = steps.filter(
    (step): step is StepOf<'geo.accept' | 'geo.reject'> =>
      step.kind === 'geo.accept' || step.kind === 'geo.reject',
  );
  const measuredInTurn = measured.map(({ member }) => member);
  for (const { member, kind, metres } of measured.sort((a, b) => a.metres - b.metres)) {
    verdicts.set(member, { accepted: kind === 'geo.accept', metres });
  }
  if (sought !== undefined) add(sought, { mark: 'found', verdict: verdicts.get(sought) });
  const cells = steps
    .filter((step) => step.kind === 'geo.cell')
    .map(({ area, searched }) => ({ area, searched }));
  const search = start && {
    shape: start.shape,
    step: start.step,
    cells,
    accepted: trace!.count(zset, 'geo.accept'),
    rejected: trace!.count(zset, 'geo.reject'),
  };
  const sample = search && !current ? sampleCandidates(zset, search) : undefined;
  if (sample)
    for (const place of sample) places.set(place.member, { ...place, ...places.get(place.member) });
  const listed = current ? measuredInTurn.slice(-PLACES_SHOWN).reverse() : [...verdicts.keys()];
  for (const member of sample ? [] : listed)
    add(member, { mark: 'read', verdict: verdicts.get(member) });
  if (current?.kind === 'geo.encode')
    places.set(current.member, { member: current.member, score: current.score, mark: 'written' });
  for (const step of steps.toReversed())
    if (step.kind === 'geo.member') add(step.member, { mark: 'read' });
  if (trace && !start)
    for (const [member, mark] of [...markedMembers(zset, trace)].reverse()) add(member, { mark });

  // The rest of the room goes to neighbours by score, which are mostly neighbours on the ground.
  const centre = [...places.values()].at(0)?.score ?? -Infinity;
  const rank = zset.store.count({ isBelow: () => false, isAbove: (score) => score >= centre });
  const first = Math.max(0, Math.min(rank - PLACES_SHOWN / 2, zset.size - PLACES_SHOWN));
  zset.store.walk(
    { first, last: Math.min(first + PLACES_SHOWN, zset.size) - 1 },
    false,
    0,
    (member) => add(member),
  );

  return {
    kind: 'geohash',
    total: zset.size,
    places: [...places.values()],
    isSample: sample !== undefined,
    halvings: current?.kind === 'geo.encode' ? current.halvings : undefined,
    search,
  };
}
