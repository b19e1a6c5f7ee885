/** The vocabulary of the trace: everything that the engine can report having done. */
import type { Bytes } from '../bytes.ts';
import type { Int64 } from '../numbers/integer.ts';
import type { EvictionStep } from './eviction-steps.ts';
import type { HyperLogLogStep } from './hyperloglog-steps.ts';
import type { StreamStep } from './stream-steps.ts';

export type KeyStep = { kind: 'key.read' | 'key.write' | 'key.expire'; key: Bytes };

/** A run of bytes in a listpack, an intset or a string. Offsets are as they were at that step. */
export type ByteStep =
  /** `sought` is what a binary search compares it with. */
  | { kind: 'bytes.read'; offset: number; size: number; sought?: Int64 }
  | { kind: 'bytes.splice'; offset: number; removed: number; inserted: number }
  | { kind: 'bytes.header' };

export type BitStep =
  | { kind: 'bits.read'; first: number; last: number }
  | { kind: 'bits.write'; first: number; last: number };

export type IntsetStep = { kind: 'intset.widen'; from: number; to: number };

export type DictStep =
  | { kind: 'dict.probe'; table: number; bucket: number }
  | { kind: 'dict.compare'; key: Bytes; equal: boolean }
  | { kind: 'dict.write' | 'dict.remove' | 'dict.visit'; key: Bytes }
  | { kind: 'dict.resize'; from: number; to: number }
  | { kind: 'dict.rehash'; bucket: number }
  | { kind: 'dict.scan'; cursor: number; next: number };

/** What a skip-list search looks for: a node's place, a rank, or one end of a range. */
export type Goal = 'node' | 'rank' | 'start' | 'end';

/** Nodes are named by their address in the pool, and levels count from 0. */
export type SkipListStep =
  | { kind: 'skiplist.search'; goal: Goal; target: number }
  | { kind: 'skiplist.hop'; from: number; to: number; level: number; span: number }
  | { kind: 'skiplist.drop'; at: number; level: number; refused: number }
  | { kind: 'skiplist.flip'; grows: boolean }
  | { kind: 'skiplist.link' | 'skiplist.rescore' | 'skiplist.visit'; node: number }
  /** `before`'s link on one level made way for `node`, or took its place. Its span `was` different. */
  | {
      kind: 'skiplist.mend';
      node: number;
      before: number;
      level: number;
      was: number;
      adds: boolean;
    }
  | { kind: 'skiplist.unlink'; node: number; after: number; member: Bytes; score: number }
  | { kind: 'skiplist.rank'; node: number }
  | { kind: 'skiplist.climb'; from: number; to: number; level: number; span: number };

export type QuicklistStep = { kind: 'quicklist.skip' | 'quicklist.add' | 'quicklist.remove' };

/** Why a value left its encoding. `setting` is the CONFIG name of the limit that it passed. */
export type ConversionRule =
  | {
      reason: 'entries' | 'arguments' | 'length' | 'bytes';
      setting: string;
      limit: number;
      actual: number;
      element?: Bytes;
    }
  | { reason: 'not-integer'; element: Bytes }
  | { reason: 'shrunk' | 'field-ttl' | 'sort' | 'rank' | 'merge' | 'asked' };

export interface ConversionStep {
  kind: 'value.convert';
  from: string;
  to: string;
  rule: ConversionRule;
  /** The structure that was given up. Nothing writes to it again. */
  before: object;
}

export interface PlanInput {
  key: Bytes;
  /** Where the key stood among the command's inputs. */
  position: number;
  size: number;
  /** Absent for a missing key. */
  encoding?: string;
  weight: number;
}

export type Algorithm = 'intersect' | 'union' | 'probe' | 'subtract' | 'range' | 'geo';

/** What the command asked for besides its keys, and what the choice of algorithm rested on. */
export interface PlanTerms {
  /** The most members wanted. */
  limit?: number;
  aggregate?: string;
  estimates?: { inputCount: number; probe: number; subtract: number };
  range?: {
    by: 'rank' | 'score' | 'lex';
    from: Bytes;
    to: Bytes;
    reverse: boolean;
    offset: number;
  };
  order?: 'asc' | 'desc';
  /** Whether a geo search may stop at the first places that it finds. */
  any?: boolean;
}

export interface PlanResult {
  size: number;
  /** Absent when the members go straight into the reply, or are only counted. */
  encoding?: string;
  destination?: Bytes;
  isCount?: boolean;
}

/**
 * How a range gets to its first member: by a skip list's search, from the end that it wants anyway,
 * by counting listpack entries, or by comparing them. `offset` is a second search, for a long LIMIT.
 */
export type Seek = 'search' | 'edge' | 'count' | 'scan' | 'offset';

/** The source of a step that has a member is one of the `inputs`, or all of them for an output. */
export type MemberStep =
  | { kind: 'plan.take'; member: Bytes; score?: number }
  | { kind: 'plan.hit' | 'plan.miss' | 'plan.merge' | 'plan.output'; member: Bytes }
  | { kind: 'plan.weigh'; member: Bytes; score: number; share: number; total: number }
  /** A range reads a member that lies before it, that its offset skips, or that lies beyond it. */
  | { kind: 'plan.before' | 'plan.skip' | 'plan.beyond'; member: Bytes; score: number };

export type PlanStep =
  | { kind: 'plan.start'; algorithm: Algorithm; inputs: PlanInput[]; terms: PlanTerms }
  | { kind: 'plan.seek'; way: Seek; passed: number; hops: number }
  | MemberStep
  | { kind: 'plan.end'; result: PlanResult };

export interface Area {
  west: number;
  east: number;
  south: number;
  north: number;
}

export type SearchShape = { longitude: number; latitude: number } & (
  | { radius: number }
  | { width: number; height: number }
);

export type GeoStep =
  | { kind: 'geo.member'; member: Bytes }
  /** The engine encodes in one go. A story unfolds that into the `halvings` that its bits stand for. */
  | { kind: 'geo.encode'; member: Bytes; score: number; halvings?: number }
  | { kind: 'geo.search'; shape: SearchShape; step: number }
  | { kind: 'geo.cell'; area: Area; searched: boolean }
  | { kind: 'geo.accept' | 'geo.reject'; member: Bytes; metres: number };

export type Step =
  | KeyStep
  | ByteStep
  | BitStep
  | HyperLogLogStep
  | EvictionStep
  | IntsetStep
  | DictStep
  | SkipListStep
  | QuicklistStep
  | StreamStep
  | ConversionStep
  | PlanStep
  | GeoStep;

export type StepKind = Step['kind'];
export type StepOf<Kind extends StepKind> = Step & { kind: Kind };
