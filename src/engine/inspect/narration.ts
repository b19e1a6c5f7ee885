/**
 * A step with its actual values, read from the engine as it stood at that step. The page puts it
 * into words. Levels count from 1 here, as they do in the picture.
 */
import type { Bytes } from '../bytes.ts';
import type { Goal, PlanStep, SkipListStep, Step, StepOf } from '../runtime/steps.ts';
import type { TraceEvent, Tracer } from '../runtime/tracer.ts';
import type { Database } from '../server/database.ts';
import { countOnes } from '../structures/bits.ts';
import { HEADER_SIZE, Intset } from '../structures/intset.ts';
import type { Listpack } from '../structures/listpack.ts';
import { NIL, type Node } from '../structures/node-pool.ts';
import { HEAD, type SkipList } from '../structures/skiplist.ts';
import type { StringValue } from '../values/string.ts';
import { type Halving, halvingOf, scoresIn } from './halving.ts';
import { type PlanTold, tellPlan } from './plan-narration.ts';
import type { Entry } from './skiplist-reading.ts';
import { clip } from './window.ts';

/** Undefined stands for the head before a link, and for nil after one. */
type Stop = Entry | undefined;
type Quest = { goal: Goal; target?: Entry; wantedRank: number };

export type Told =
  | { kind: 'key.read' | 'key.write' | 'key.expire'; key: Bytes; type?: string; encoding?: string }
  | { kind: 'entry.read'; offset: number; size: number; value: Bytes }
  | {
      kind: 'intset.read';
      index: number;
      value: Bytes;
      comparison?: { sought: Bytes; sign: number };
    }
  | { kind: 'geo.encode'; member: Bytes; score: number; halving?: Halving }
  | {
      kind: 'bytes.splice';
      offset: number;
      removed: number;
      inserted: number;
      shifted: number;
      value?: Bytes;
    }
  | { kind: 'bytes.header'; size: number; count: number }
  | { kind: 'bits.read' | 'bits.write'; first: number; last: number; ones: number }
  | ({ kind: 'skiplist.search'; levels: number } & Quest)
  | ({ kind: 'skiplist.hop'; to: Entry; level: number; span: number; rank: number } & Quest)
  | ({ kind: 'skiplist.drop'; refused: Stop; level: number; overshoot: number } & Quest)
  | { kind: 'skiplist.flip'; grows: boolean; height: number }
  | {
      kind: 'skiplist.mend';
      level: number;
      before: Stop;
      node: Entry;
      adds: boolean;
      /** Whether the node's tower reaches this level. Otherwise the link passes over it. */
      reaches: boolean;
      was: number;
      span: number;
      onward: number;
    }
  | {
      kind:
        | 'skiplist.link'
        | 'skiplist.rescore'
        | 'skiplist.visit'
        | 'skiplist.rank'
        | 'skiplist.unlink';
      node: Entry;
    }
  | { kind: 'skiplist.climb'; to: Stop; level: number; span: number; total: number; length: number }
  | PlanTold
  | { kind: 'geo.cell'; searched: boolean; turn: number; min: number; max: number }
  | Omit<StepOf<'value.convert'>, 'before'>
  | Extract<
      Step,
      {
        kind:
          | `dict.${string}`
          | `quicklist.${string}`
          | `hll.${string}`
          | `evict.${string}`
          | `stream.${string}`
          | 'intset.widen'
          | 'geo.member'
          | 'geo.search'
          | 'geo.accept'
          | 'geo.reject';
      }
    >;

export type ToldOf<Kind extends Told['kind']> = Told & { kind: Kind };

function tellSkipList(list: SkipList, step: SkipListStep, trace: Tracer): Told {
  const { nodes } = list;
  const entry = (node: Node): Entry => ({
    member: clip(nodes.member(node)),
    score: nodes.score(node),
  });
  const stop = (node: Node): Stop => (node === NIL || node === HEAD ? undefined : entry(node));

  const steps = trace.stepsBy(list);
  const leg = steps.slice(
    steps.findLastIndex(({ kind }) => kind === 'skiplist.search' || kind === 'skiplist.rank'),
  );
  const crossed = leg.reduce((sum, taken) => sum + ('span' in taken ? taken.span : 0), 0);
  const quest = (): Quest => {
    const { goal, target } = leg[0] as StepOf<'skiplist.search'>;
    return { goal, target: goal === 'node' ? entry(target) : undefined, wantedRank: target };
  };

  switch (step.kind) {
    case 'skiplist.search':
      return { kind: step.kind, levels: list.levels, ...quest() };
    case 'skiplist.hop': {
      const { kind, to, level, span } = step;
      return { kind, to: entry(to), level: level + 1, span, rank: crossed, ...quest() };
    }
    case 'skiplist.drop': {
      const { kind, at, level, refused } = step;
      const overshoot = crossed + nodes.span(at, level);
      return { kind, refused: stop(refused), level: level + 1, overshoot, ...quest() };
    }
    case 'skiplist.flip': {
      const earlier = steps.slice(0, -1);
      const run = earlier.findLastIndex((flip) => flip.kind !== step.kind || !flip.grows);
      return { ...step, height: earlier.length - run + Number(step.grows) };
    }
    case 'skiplist.mend': {
      const { node, before, level } = step;
      const reaches = level < nodes.height(node);
      return {
        ...step,
        level: level + 1,
        before: stop(before),
        node: entry(node),
        reaches,
        span: nodes.span(before, level),
        onward: reaches ? nodes.span(node, level) : 0,
      };
    }
    case 'skiplist.climb': {
      const { kind, to, level, span } = step;
      return { kind, to: stop(to), level: level + 1, span, total: crossed, length: list.length };
    }
    default:
      return { kind: step.kind, node: entry(step.node) };
  }
}

function valueAt(bytes: Listpack | Intset, offset: number): Bytes {
  return bytes instanceof Intset
    ? String(bytes.at((offset - HEADER_SIZE) / bytes.width))
    : clip(bytes.get(offset));
}

function tellCell({ area, searched }: StepOf<'geo.cell'>, trace: Tracer): Told {
  const { step } = trace.eventsOf('geo.search').at(-1)!.step;
  const turn = (trace.eventsOf('geo.cell').length - 1) % 9;
  return { kind: 'geo.cell', searched, turn, ...scoresIn(area, step) };
}

/** `trace` ends with the event. */
export function tell({ source, step }: TraceEvent, trace: Tracer): Told {
  const bytes = source as Listpack | Intset;
  switch (step.kind) {
    case 'key.read':
    case 'key.write':
    case 'key.expire': {
      const value = (source as Database).keys.peek(step.key)?.value;
      return { kind: step.kind, key: clip(step.key), type: value?.type, encoding: value?.encoding };
    }
    case 'bytes.read': {
      const value = valueAt(bytes, step.offset);
      if (!(bytes instanceof Intset))
        return { kind: 'entry.read', offset: step.offset, size: step.size, value };
      const { sought } = step;
      const comparison =
        sought === undefined
          ? undefined
          : { sought: String(sought), sign: Math.sign(Number(BigInt(sought) - BigInt(value))) };
      return {
        kind: 'intset.read',
        index: (step.offset - HEADER_SIZE) / bytes.width,
        value,
        comparison,
      };
    }
    case 'bytes.splice': {
      const shifted = step.removed === step.inserted ? 0 : bytes.size - step.offset - step.inserted;
      return { ...step, shifted, value: step.inserted ? valueAt(bytes, step.offset) : undefined };
    }
    case 'bytes.header':
      return { kind: step.kind, size: bytes.size, count: bytes.count };
    case 'bits.read':
    case 'bits.write': {
      const content = (source as StringValue).bytes();
      const last = Math.min(step.last, content.length * 8 - 1);
      return { ...step, ones: step.first <= last ? countOnes(content, step.first, last) : 0 };
    }
    case 'geo.encode': {
      const { kind, member, score, halvings } = step;
      return {
        kind,
        member: clip(member),
        score,
        halving: halvings ? halvingOf(score, halvings) : undefined,
      };
    }
    case 'geo.cell':
      return tellCell(step, trace);
    case 'value.convert':
      return { kind: step.kind, from: step.from, to: step.to, rule: step.rule };
    default:
      if (isPlanStep(step)) return tellPlan(source, step, trace);
      return isSkipListStep(step) ? tellSkipList(source as SkipList, step, trace) : step;
  }
}

const isPlanStep = (step: Step): step is PlanStep => step.kind.startsWith('plan.');
const isSkipListStep = (step: Step): step is SkipListStep => step.kind.startsWith('skiplist.');
