import type { Bytes } from '../bytes.ts';
import type { Int64 } from '../numbers/integer.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { Dict } from '../structures/dict.ts';
import { headerOf } from './key-header.ts';

const KEYS_PER_ROUND = 20;
const BUCKETS_PER_ROUND = 400;
/** Another round follows while more than this share of the keys checked had expired. */
const ACCEPTABLE_STALE_SHARE = 0.1;
/** Stands in for Redis's limit of 25 ms a sweep, since the engine has no wall clock. */
const ROUNDS_PER_SWEEP = 1000;

/** When keys expire, in milliseconds since 1970. A key lives through its deadline, and no longer. */
export class Deadlines {
  readonly dict: Dict<Int64>;
  /** No deadline is earlier than this, so until then a sweep has nothing to find. */
  earliest = Infinity;
  cursor = 0;
  /** The earliest deadline set or passed over since the cursor was last at 0. */
  earliestThisLap = Infinity;

  constructor(
    private readonly runtime: Runtime,
    private readonly keys: Dict<unknown>,
  ) {
    this.dict = new Dict(runtime);
  }

  get(key: Bytes): Int64 | undefined {
    return this.dict.find(key)?.value;
  }

  hasPassed(key: Bytes): boolean {
    return (
      this.runtime.now > this.earliest &&
      this.runtime.now > (this.dict.peek(key)?.value ?? Infinity)
    );
  }

  set(key: Bytes, deadline: Int64): void {
    if (this.dict.set(key, deadline))
      this.runtime.journal.set(headerOf(this.keys.peek(key)!), 'hasDeadlineSlot', true);
    this.remember(deadline);
    if (deadline < this.earliest)
      this.runtime.journal.set<Deadlines, 'earliest'>(this, 'earliest', Number(deadline));
  }

  remove(key: Bytes): boolean {
    return this.dict.remove(key) !== undefined;
  }

  /** Active expiry: checks a few keys from where the last sweep stopped, and more if many were stale. */
  sweep(expire: (key: Bytes) => void): void {
    for (let round = 0; round < ROUNDS_PER_SWEEP && this.runtime.now > this.earliest; round++) {
      const wanted = Math.min(KEYS_PER_ROUND, Math.max(this.dict.size, 1));
      let checked = 0;
      let expired = 0;
      for (let buckets = 0; checked < wanted && buckets < BUCKETS_PER_ROUND; buckets++) {
        const stale: Bytes[] = [];
        const cursor = this.dict.scan(this.cursor, ({ key, value: deadline }) => {
          checked += 1;
          if (this.runtime.now > deadline) stale.push(key);
          else this.remember(deadline);
        });
        stale.forEach(expire);
        expired += stale.length;
        this.moveCursor(cursor);
        if (this.dict.size === 0) break;
      }
      if (checked > 0 && expired <= checked * ACCEPTABLE_STALE_SHARE) return;
    }
  }

  private remember(deadline: Int64): void {
    if (deadline >= this.earliestThisLap) return;
    this.runtime.journal.save(this, 'earliestThisLap');
    this.earliestThisLap = Number(deadline);
  }

  private moveCursor(cursor: number): void {
    const { journal } = this.runtime;
    journal.save(this, 'cursor');
    this.cursor = cursor;
    if (cursor !== 0) return;
    // A whole lap has met every key, so the earliest deadline is now known.
    journal.save(this, 'earliest');
    journal.save(this, 'earliestThisLap');
    this.earliest = this.earliestThisLap;
    this.earliestThisLap = Infinity;
  }
}
