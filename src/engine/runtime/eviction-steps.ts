import type { Bytes } from '../bytes.ts';
import type { Candidate, Rule } from '../eviction/policy.ts';

export type EvictionStep =
  | { kind: 'evict.over'; used: number; limit: number }
  | { kind: 'evict.sample'; sample: Candidate[]; rule: Rule }
  | { kind: 'evict.pool'; sample: Candidate[]; pool: Candidate[] }
  /** The best of the pool no longer exists. */
  | { kind: 'evict.ghost'; key: Bytes }
  /** `victim` is as the pool remembered it, and `present` as it is. */
  | { kind: 'evict.victim'; victim: Candidate; present: Candidate }
  | { kind: 'evict.free'; key: Bytes; freed: number; used: number; limit: number }
  | { kind: 'evict.stuck'; policy: string }
  | { kind: 'evict.refuse' };
