import type { Bytes } from '../bytes.ts';
import type { Opcode } from '../structures/hyperloglog-sparse.ts';

export type HyperLogLogStep =
  | { kind: 'hll.hash'; element: Bytes }
  | { kind: 'hll.choose'; register: number }
  | { kind: 'hll.rank'; rank: number }
  | { kind: 'hll.seek'; register: number; opcode: Opcode; passed: number }
  /** `opcode` is the run that was split, in the sparse encoding. */
  | {
      kind: 'hll.keep' | 'hll.raise';
      register: number;
      held: number;
      rank: number;
      opcode?: Opcode;
    }
  | { kind: 'hll.join'; rank: number; length: number }
  /** One key's registers are taken into a union, and a union is written over all the registers. */
  | { kind: 'hll.merge'; key: Bytes }
  | { kind: 'hll.fill' }
  | { kind: 'hll.tally'; histogram: number[] }
  | { kind: 'hll.estimate' | 'hll.cache' | 'hll.cached'; count: number }
  | { kind: 'hll.stale' };
