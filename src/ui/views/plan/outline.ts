/** Puts a plan of any kind into the same shape: a headline, a card for each stage, and a caption. */
import type { SetAlgorithm, SetStage } from '../../../engine/inspect/plan-algebra.ts';
import type { GeoDetails } from '../../../engine/inspect/plan-geo.ts';
import type { RangeDetails } from '../../../engine/inspect/plan-range.ts';
import type { PlanPicture } from '../../../engine/inspect/plan.ts';
import type { PlanInput } from '../../../engine/runtime/steps.ts';
import { distance, readable, score } from '../../format.ts';
import { brief } from '../../text/naming.ts';
import type { Words } from './words.ts';

export interface Card {
  role: string;
  title: string;
  fact?: string;
  note?: string;
  work: string[];
  /** Names the members that end at this stage. */
  exits: (members: number) => string;
  /** The input whose picture the card opens. */
  opens?: PlanInput;
}

export interface Outline {
  headline: string;
  /** The numbers behind a choice or an early stop. */
  reason?: string;
  cards: Card[];
  caption: string;
}

function cardOfInput(input: PlanInput, words: Words) {
  return {
    title: readable(input.key.slice(0, 200)),
    fact: words.input(input.size, input.encoding),
    opens: input.encoding ? input : undefined,
  };
}

function workOf(
  algorithm: SetAlgorithm,
  stage: SetStage,
  order: number,
  words: Words,
): Pick<Card, 'role' | 'work' | 'exits'> {
  const { taken, hits, misses, merged, isRepeat } = stage;
  const { roles, exits } = words;
  if (algorithm === 'union')
    return {
      role: roles.walked,
      work: [words.taken(taken), words.added(taken - merged)],
      exits: exits.merged,
    };
  if (order === 0)
    return {
      role: algorithm === 'subtract' ? roles.copied : roles.drives,
      work: [words.taken(taken)],
      exits: exits.early,
    };
  if (algorithm === 'subtract') {
    const work = [words.taken(taken), words.hits(hits)];
    return { role: roles.subtracted, work, exits: exits.removed };
  }
  const work = isRepeat ? [words.sameKey] : [words.probes(hits + misses), words.hits(hits)];
  return { role: roles.probed, work, exits: exits.early };
}

function headlineOf(
  { inputs: [first], terms }: PlanPicture,
  algorithm: SetAlgorithm,
  stages: SetStage[],
  { headlines }: Words,
): string {
  const key = brief(first.key);
  if (algorithm === 'union') return terms.aggregate ? headlines.scoredUnion : headlines.union;
  if (first.size === 0) return headlines.empty(key);
  if (algorithm === 'intersect') return headlines.intersect(key, first.size);
  return stages.some(({ isRepeat }) => isRepeat)
    ? headlines.repeated(key)
    : headlines[algorithm](key);
}

function outlineAlgebra(
  picture: PlanPicture,
  algorithm: SetAlgorithm,
  stages: SetStage[],
  words: Words,
): Outline {
  const { inputs, terms, result, isUnderWay } = picture;
  const [{ taken }] = stages;
  const [{ size }] = inputs;
  const isWeighted = inputs.some(({ weight }) => weight !== 1);
  const isUnread = (order: number) =>
    algorithm === 'subtract' && !isUnderWay && stages[order].taken < inputs[order].size;
  const cards = inputs.map((input, order) => ({
    ...cardOfInput(input, words),
    ...workOf(algorithm, stages[order], order, words),
    ...(isUnread(order) && { work: [words.neverRead] }),
    note: isWeighted ? words.weight(score(input.weight)) : words.typed(input.position + 1),
  }));

  const probed = stages.filter(
    ({ isRepeat }, order) => order > 0 && !isRepeat && inputs[order].encoding,
  );
  const probes = probed.reduce((sum, { hits, misses }) => sum + hits + misses, 0);
  const hasTotal = !isUnderWay && (algorithm === 'intersect' || algorithm === 'probe');
  const total = hasTotal ? ` ${words.probeTotal(probes, taken * probed.length - probes)}` : '';
  const wasLimited = result.size === terms.limit && taken < size;
  return {
    headline: headlineOf(picture, algorithm, stages, words),
    reason: wasLimited
      ? words.limitReached(result.size, size - taken)
      : terms.estimates && words.rule(size, terms.estimates),
    cards,
    caption: words.methods[algorithm] + total,
  };
}

function outlineRange(
  picture: PlanPicture,
  { seek, jump, stop }: RangeDetails,
  words: Words,
): Outline {
  const { inputs, terms, flows, result, isUnderWay } = picture;
  const [input] = inputs;
  const { by, from, to, reverse, offset } = terms.range!;
  const { range, roles, exits, headlines } = words;
  const seeking = {
    search: range.hops(seek?.hops ?? 0),
    offset: range.hops(jump?.hops ?? 0),
    scan: range.compared(flows[0].dropped),
    count: range.counted,
    edge: range.noSearch,
  };
  const whole = seek ? headlines.range(result.size, input.size) : headlines.emptyRange;
  return {
    headline: isUnderWay ? headlines.rangeSoFar : whole,
    caption: words.methods.range,
    cards: [
      {
        ...cardOfInput(input, words),
        role: roles.seeks,
        note: range.from(range.by[by], brief(from), reverse),
        work: seek || !isUnderWay ? [seeking[seek?.way ?? 'edge']] : [],
        exits: seek ? exits.before : exits.unread,
      },
      {
        role: roles.skips,
        title: range.offset(offset),
        fact: jump ? range.jumped : flows[1].dropped > 0 ? range.walked : undefined,
        work: [jump ? seeking.offset : range.steps(flows[1].dropped)],
        exits: exits.skipped,
      },
      {
        role: roles.reads,
        title: range.to(range.by[by], brief(to)),
        fact: range.limit(terms.limit),
        note: stop && range.stops[stop],
        work: [words.taken(flows[2].passed)],
        exits: exits.after,
      },
    ],
  };
}

function outlineGeo(
  picture: PlanPicture,
  { shape, halvings, cells }: GeoDetails,
  words: Words,
): Outline {
  const { inputs, terms, flows, isUnderWay } = picture;
  const { limit, any, order = 'none' } = terms;
  const [input] = inputs;
  const [read, inside, kept] = flows.map(({ passed }) => passed);
  const { geo, roles, exits, headlines } = words;
  const extent =
    shape &&
    ('radius' in shape
      ? geo.radius(distance(shape.radius))
      : `${distance(shape.width)} × ${distance(shape.height)}`);
  return {
    headline: isUnderWay ? headlines.geoSoFar : headlines.geo(read, input.size),
    caption: words.methods.geo,
    cards: [
      {
        ...cardOfInput(input, words),
        role: roles.covers,
        note: halvings === undefined ? undefined : geo.halvings(halvings),
        work: [geo.cells(cells.filter(({ searched }) => searched).length), geo.read(read)],
        exits: exits.unread,
      },
      {
        role: roles.measures,
        title: extent ?? '–',
        work: [geo.measured(read), geo.inside(inside)],
        exits: exits.outside,
      },
      {
        role: roles.arranges,
        title: geo.orders[order],
        fact: geo.count(limit, any),
        note: limit === undefined ? undefined : any ? geo.stopsEarly : geo.needsAll,
        work: [geo.kept(kept)],
        exits: exits.cut,
      },
    ],
  };
}

export function outline(picture: PlanPicture, words: Words): Outline {
  const { details, inputs } = picture;
  if ('stages' in details) return outlineAlgebra(picture, details.algorithm, details.stages, words);
  const outlined =
    details.algorithm === 'range'
      ? outlineRange(picture, details, words)
      : outlineGeo(picture, details, words);
  const [{ key, encoding }] = inputs;
  return encoding ? outlined : { ...outlined, headline: words.headlines.missing(brief(key)) };
}

/** What became of the result, in short lines. */
export function fateOf({ result, isUnderWay, terms }: PlanPicture, { fates }: Words): string[] {
  const { size, encoding, destination, isCount } = result;
  if (isUnderWay) return [];
  if (isCount) return fates.counted;
  if (destination !== undefined) return size > 0 ? fates.stored(encoding!) : fates.deleted;
  if (encoding) return fates.gathered(encoding);
  return terms.order ? fates.sentSorted : fates.sent;
}
