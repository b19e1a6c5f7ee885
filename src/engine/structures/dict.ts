/**
 * A dict: a hash table whose buckets are chains, and which resizes a little at a time.
 *
 *   table                      target (only during a rehash)
 *   0 ·                        0 → d
 *   1 ·   ← already moved      1 ·
 *   2 → a → b  ← rehashIndex   …
 *   3 → c                      7 → e
 *
 * Moving a million entries at once would stall every client. So a resize only allocates the target
 * table; then each lookup or write moves one bucket across, until the target becomes the table.
 *
 * Invariants: table sizes are powers of two, and an entry sits in bucket `hash & (size − 1)` of
 * exactly one table. During a rehash, new entries go to the target, and the buckets before
 * `rehashIndex` are empty.
 */
import type { Bytes } from '../bytes.ts';
import { hashBytes } from '../runtime/hash.ts';
import type { Random } from '../runtime/random.ts';
import type { Runtime } from '../runtime/runtime.ts';

export interface DictEntry<Value> {
  readonly key: Bytes;
  readonly hash: number;
  value: Value;
  next: DictEntry<Value> | undefined;
  /** Whatever else the dict's owner keeps about the entry. */
  note: unknown;
}

export type Table<Value> = (DictEntry<Value> | undefined)[];

const SMALLEST_TABLE = 4;
/** A table shrinks when it has this many buckets for each entry. */
const SHRINK_RATIO = 8;
/** One rehash step gives up after passing this many empty buckets. */
const EMPTY_VISITS = 10;
/** A random entry is picked from among this many. */
const HANDFUL = 15;

function tableSizeFor(entries: number): number {
  return entries <= SMALLEST_TABLE ? SMALLEST_TABLE : 1 << (32 - Math.clz32(entries - 1));
}

/**
 * Adds one to the masked bits of a cursor, carrying from the highest bit down: 0, 4, 2, 6, 1, 5…
 * In this order the buckets that one bucket splits into are neighbours, so a scan that straddles a
 * resize misses nothing.
 */
function advanceCursor(cursor: number, mask: number): number {
  cursor &= mask;
  let bit = (mask + 1) >>> 1;
  while (cursor & bit) {
    cursor ^= bit;
    bit >>>= 1;
  }
  return cursor | bit;
}

export class Dict<Value> {
  size = 0;
  table: Table<Value> = [];
  target: Table<Value> | undefined = undefined;
  rehashIndex = 0;
  /** How many entries are still in `table` during a rehash. */
  unmoved = 0;
  /** Set only within one command, so the journal has no need of it. */
  private holdsSize = false;

  constructor(private readonly runtime: Runtime) {}

  get bucketCount(): number {
    return this.table.length + (this.target?.length ?? 0);
  }

  find(key: Bytes): DictEntry<Value> | undefined {
    if (this.size === 0) return undefined;
    const hash = hashBytes(key);
    if (this.target) this.rehashFor(hash);
    return this.search(key, hash);
  }

  /** Finds without helping a rehash along, for those who must only look. */
  peek(key: Bytes): DictEntry<Value> | undefined {
    return this.size === 0 ? undefined : this.search(key, hashBytes(key));
  }

  /** Adds the entry unless the key is there already, in which case that entry is returned and nothing grows. */
  add(key: Bytes, value: Value, note?: unknown): DictEntry<Value> | undefined {
    const hash = hashBytes(key);
    if (this.target) this.rehashFor(hash);
    this.reserve(1);
    const existing = this.search(key, hash);
    if (!existing) this.link(key, hash, value, note);
    return existing;
  }

  /** Adds a key that `find` has just missed, with no second search and no second rehash step. */
  addMissed(key: Bytes, value: Value): void {
    this.link(key, hashBytes(key), value);
  }

  /** Adds or overwrites, and tells whether the key was new. */
  set(key: Bytes, value: Value): boolean {
    const existing = this.add(key, value);
    if (existing) this.update(existing, value);
    return !existing;
  }

  update(entry: DictEntry<Value>, value: Value): void {
    this.runtime.journal.save(entry, 'value');
    entry.value = value;
    this.runtime.tracer?.report(this, { kind: 'dict.write', key: entry.key });
  }

  remove(key: Bytes): DictEntry<Value> | undefined {
    const entry = this.find(key);
    if (!entry) return undefined;

    const { journal, tracer } = this.runtime;
    const wasInTable = this.unlink(this.table, entry);
    if (this.target && wasInTable)
      journal.set<Dict<Value>, 'unmoved'>(this, 'unmoved', this.unmoved - 1);
    else if (this.target) this.unlink(this.target, entry);
    journal.save(this, 'size');
    this.size -= 1;
    tracer?.report(this, { kind: 'dict.remove', key });

    if (!this.holdsSize) this.shrinkIfSparse();
    return entry;
  }

  /** A command that removes many entries lets the table shrink once, at its end, straight to the right size. */
  static shrinkingOnce<Result>(store: unknown, removals: () => Result): Result {
    if (!(store instanceof Dict)) return removals();
    store.holdsSize = true;
    try {
      return removals();
    } finally {
      store.holdsSize = false;
      store.shrinkIfSparse();
    }
  }

  /** Starts growing, if the table has fewer buckets than this. */
  reserve(entries: number): void {
    if (entries > this.table.length) this.resize(tableSizeFor(entries));
  }

  /** Moves the next occupied bucket, if one is near. */
  rehashStep(): void {
    if (!this.target) return;
    const giveUpAt = this.rehashIndex + EMPTY_VISITS;
    let bucket = this.rehashIndex;
    while (this.unmoved > 0 && bucket < giveUpAt && !this.table[bucket]) bucket += 1;

    this.runtime.journal.save(this, 'rehashIndex');
    this.rehashIndex = Math.min(bucket + 1, giveUpAt);
    if (bucket < giveUpAt) this.moveBucket(bucket, this.target);
  }

  /**
   * Visits the bucket that a cursor names and returns the next cursor, which is 0 at the end.
   * During a rehash that means one bucket of the smaller table and all it maps to in the larger.
   */
  scan(cursor: number, visit: (entry: DictEntry<Value>) => void): number {
    if (this.size === 0) return 0;
    const { table, target = table } = this;
    const [small, large] = table.length <= target.length ? [table, target] : [target, table];
    const smallMask = small.length - 1;
    const largeMask = large.length - 1;
    const start = cursor;

    if (small !== large) this.visitBucket(small, cursor & smallMask, visit);
    do {
      this.visitBucket(large, cursor & largeMask, visit);
      cursor = advanceCursor(cursor, largeMask);
    } while (cursor & (smallMask ^ largeMask));
    this.runtime.tracer?.report(this, { kind: 'dict.scan', cursor: start, next: cursor });
    return cursor;
  }

  /**
   * Picking a bucket and then a link would favour entries that have a bucket to themselves. So this
   * gathers a handful from a run of buckets, and picks among those. The dict must not be empty.
   */
  randomEntry(random: Random): DictEntry<Value> {
    this.rehashStep();
    const { table, rehashIndex } = this;
    const buckets = this.bucketCount - rehashIndex;
    const handful: DictEntry<Value>[] = [];
    const collect = (entry: DictEntry<Value>) => handful.push(entry);
    for (let at = random.below(buckets); handful.length < Math.min(HANDFUL, this.size); at++) {
      const index = rehashIndex + (at % buckets);
      if (index < table.length) this.visitBucket(table, index, collect);
      else this.visitBucket(this.target!, index - table.length, collect);
    }
    return handful[random.below(handful.length)];
  }

  /** In Redis a draw takes a rehash step for each entry of its handful. */
  rehashForDraw(): void {
    for (let step = 0; this.target && step < Math.min(HANDFUL, this.size); step++)
      this.rehashStep();
  }

  /** Visits entries in bucket order until `visit` returns false. It must not change the dict. */
  each(visit: (entry: DictEntry<Value>) => boolean | void): void {
    for (const table of [this.table, this.target ?? []]) {
      for (const head of table) {
        for (let entry = head; entry; entry = entry.next) {
          this.runtime.tracer?.report(this, { kind: 'dict.visit', key: entry.key });
          if (visit(entry) === false) return;
        }
      }
    }
  }

  entries(): DictEntry<Value>[] {
    const entries: DictEntry<Value>[] = [];
    this.each((entry) => void entries.push(entry));
    return entries;
  }

  private search(key: Bytes, hash: number): DictEntry<Value> | undefined {
    const isMoved = (hash & (this.table.length - 1)) < this.rehashIndex;
    const entry = isMoved ? undefined : this.searchTable(this.table, key, hash);
    return entry ?? (this.target && this.searchTable(this.target, key, hash));
  }

  private searchTable(table: Table<Value>, key: Bytes, hash: number): DictEntry<Value> | undefined {
    const { tracer } = this.runtime;
    const bucket = hash & (table.length - 1);
    tracer?.report(this, { kind: 'dict.probe', table: table.length, bucket });
    for (let entry = table[bucket]; entry; entry = entry.next) {
      const equal = entry.hash === hash && entry.key === key;
      tracer?.report(this, { kind: 'dict.compare', key: entry.key, equal });
      if (equal) return entry;
    }
    return undefined;
  }

  private visitBucket(
    table: Table<Value>,
    bucket: number,
    visit: (entry: DictEntry<Value>) => void,
  ): void {
    this.runtime.tracer?.report(this, { kind: 'dict.probe', table: table.length, bucket });
    for (let entry = table[bucket]; entry; entry = entry.next) visit(entry);
  }

  private link(key: Bytes, hash: number, value: Value, note?: unknown): void {
    this.reserve(this.size + 1);
    const { journal, tracer } = this.runtime;
    const table = this.target ?? this.table;
    const bucket = hash & (table.length - 1);
    journal.save(table, bucket);
    table[bucket] = { key, hash, value, next: table[bucket], note };
    journal.save(this, 'size');
    this.size += 1;
    tracer?.report(this, { kind: 'dict.write', key });
  }

  /** Takes the entry out of its chain, and tells whether it was in this table. */
  private unlink(table: Table<Value>, entry: DictEntry<Value>): boolean {
    const bucket = entry.hash & (table.length - 1);
    if (table[bucket] === entry) {
      this.runtime.journal.set(table, bucket, entry.next);
      return true;
    }
    let before = table[bucket];
    while (before && before.next !== entry) before = before.next;
    if (before) this.runtime.journal.set(before, 'next', entry.next);
    return before !== undefined;
  }

  private shrinkIfSparse(): void {
    if (this.size * SHRINK_RATIO <= this.table.length) this.resize(tableSizeFor(this.size));
  }

  private resize(buckets: number): void {
    if (this.target || buckets === this.table.length) return;
    const { journal, tracer } = this.runtime;
    const from = this.table.length;
    const table: Table<Value> = new Array<undefined>(buckets).fill(undefined);
    if (this.size === 0) {
      journal.save(this, 'table');
      this.table = table;
    } else {
      journal.save(this, 'target');
      journal.save(this, 'unmoved');
      this.target = table;
      this.unmoved = this.size;
    }
    tracer?.report(this, { kind: 'dict.resize', from, to: buckets });
  }

  /** An operation moves its own bucket if that is waiting, and otherwise the next one in line. */
  private rehashFor(hash: number): void {
    const bucket = hash & (this.table.length - 1);
    if (this.table[bucket]) this.moveBucket(bucket, this.target!);
    else this.rehashStep();
  }

  private moveBucket(bucket: number, target: Table<Value>): void {
    const { journal, tracer } = this.runtime;
    let entry = this.table[bucket];
    journal.save(this, 'unmoved');
    while (entry) {
      const { next } = entry;
      const destination = entry.hash & (target.length - 1);
      journal.save(entry, 'next');
      journal.save(target, destination);
      entry.next = target[destination];
      target[destination] = entry;
      this.unmoved -= 1;
      entry = next;
    }
    journal.save(this.table, bucket);
    this.table[bucket] = undefined;
    tracer?.report(this, { kind: 'dict.rehash', bucket });
    if (this.unmoved === 0) this.finishRehash(target);
  }

  private finishRehash(target: Table<Value>): void {
    const { journal } = this.runtime;
    journal.save(this, 'table');
    journal.save(this, 'target');
    journal.save(this, 'rehashIndex');
    this.table = target;
    this.target = undefined;
    this.rehashIndex = 0;
  }
}
