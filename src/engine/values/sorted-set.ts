import type { Bytes } from '../bytes.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { ConversionRule } from '../runtime/steps.ts';
import { Dict } from '../structures/dict.ts';
import { Listpack } from '../structures/listpack.ts';
import { overLimit, tooLong } from './limits.ts';
import { SortedIndex } from './sorted-index.ts';
import { SortedListpack } from './sorted-listpack.ts';
import { NOWHERE, type SortedStore, type Visit } from './sorted-store.ts';

/**
 * A sorted set starts as a listpack. With too many members, or one that is too long, it becomes a
 * skip list for good. Searches and ranges go to `store`; what can promote goes through this class.
 */
export class SortedSetValue {
  readonly type = 'zset';
  store: SortedStore;

  constructor(
    private readonly runtime: Runtime,
    /** Whether a geo command made it. That only decides the picture that it opens in. */
    readonly holdsPlaces = false,
  ) {
    this.store = new SortedListpack(new Listpack(runtime));
  }

  /** A command builds its result as a skip list, whatever the size. Call `settle` before storing it. */
  static forResult(runtime: Runtime, holdsPlaces = false): SortedSetValue {
    const result = new SortedSetValue(runtime, holdsPlaces);
    result.store = new SortedIndex(runtime);
    return result;
  }

  get encoding(): 'listpack' | 'skiplist' {
    return this.store instanceof SortedListpack ? 'listpack' : 'skiplist';
  }

  get size(): number {
    return this.store.size;
  }

  score(member: Bytes): number | undefined {
    const place = this.store.find(member);
    return place === NOWHERE ? undefined : this.store.scoreAt(place);
  }

  /** Promotes ahead of adding this many members, if they alone would break the limit, or a new set's first would. */
  expect(count: number, first = ''): void {
    const rule =
      overLimit(this.runtime, 'zset-max-listpack-entries', 'arguments', count) ??
      tooLong(this.runtime, 'zset-max-listpack-value', first);
    this.promote(rule, count);
  }

  /** The member must be new. `wasMissed` says that `store.find` has just looked for it. */
  insert(member: Bytes, score: number, wasMissed = false): void {
    if (this.store instanceof SortedListpack) {
      const size = this.size + 1;
      const rule =
        overLimit(this.runtime, 'zset-max-listpack-entries', 'entries', size, member) ??
        tooLong(this.runtime, 'zset-max-listpack-value', member);
      this.promote(rule, size);
    }
    this.store.insert(member, score, wasMissed);
  }

  remove(member: Bytes): boolean {
    const place = this.store.find(member);
    if (place !== NOWHERE) this.store.removeAt(place, member);
    return place !== NOWHERE;
  }

  shrinkingOnce<Result>(removals: () => Result): Result {
    return Dict.shrinkingOnce(this.store instanceof SortedIndex && this.store.dict, removals);
  }

  each(visit: Visit, reverse = false): void {
    this.store.walk({ first: 0, last: this.size - 1 }, reverse, 0, visit);
  }

  /** Visits up to `count` members from one end, and removes them. */
  pop(highest: boolean, count: number, visit: Visit): void {
    const { store, size } = this;
    const taken = Math.min(count, size);
    const first = highest ? size - taken : 0;
    const range = { first, last: first + taken - 1 };
    store.walk(range, highest, 0, visit);
    store.removeRange(range);
  }

  /** From the highest score down, the order in which Redis hands them over. */
  members(): Bytes[] {
    const members: Bytes[] = [];
    this.each((member) => void members.push(member), true);
    return members;
  }

  randomMember(): Bytes {
    return this.store.randomMember(this.runtime.random.commands);
  }

  /** Packs a finished result into a listpack, if it fits. */
  settle(): void {
    const { runtime } = this;
    if (this.size > runtime.settings['zset-max-listpack-entries']) return;
    if (this.members().some((member) => tooLong(runtime, 'zset-max-listpack-value', member)))
      return;
    const packed = new SortedListpack(new Listpack(runtime));
    this.each((member, score) => packed.append(member, score));
    runtime.journal.set<SortedSetValue, 'store'>(this, 'store', packed);
  }

  /** Turns a listpack into a skip list, if there is a rule that says to. */
  promote(rule: ConversionRule | undefined, expectedSize: number): void {
    const packed = this.store;
    if (!rule || !(packed instanceof SortedListpack)) return;

    const index = new SortedIndex(this.runtime);
    index.dict.reserve(expectedSize);
    this.each((member, score) => index.insert(member, score));

    this.runtime.journal.save(this, 'store');
    this.store = index;
    if (this.size === 0) return;
    this.runtime.announce(this, {
      kind: 'value.convert',
      from: 'listpack',
      to: 'skiplist',
      rule,
      before: packed.listpack,
    });
  }
}
