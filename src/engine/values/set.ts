import type { Bytes } from '../bytes.ts';
import { parseInt64 } from '../numbers/integer.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { ConversionRule } from '../runtime/steps.ts';
import { Dict } from '../structures/dict.ts';
import { Intset } from '../structures/intset.ts';
import { Listpack, NOT_FOUND } from '../structures/listpack.ts';
import { overLimit, tooLong } from './limits.ts';
import { distinctSample } from './sampling.ts';

/** SPOP moves the survivors to a new set, instead, once it takes this many for each of them. */
const REBUILD_RATIO = 5;

type Store = Intset | Listpack | Dict<null>;

/**
 * A set of integers is an intset, a small set of anything is a listpack, and the rest are dicts:
 *
 *   intset ──a non-integer──▶ listpack ──too many, or too long──▶ hashtable
 *      └─────────too many, or a non-integer that no listpack could take──▲
 */
export class SetValue {
  readonly type = 'set';

  constructor(
    private readonly runtime: Runtime,
    public store: Store = new Intset(runtime),
  ) {}

  /** An empty set in the encoding that suits its first member and the number expected. */
  static startingWith(runtime: Runtime, first: Bytes, expectedSize: number): SetValue {
    const isIntset =
      parseInt64(first) !== undefined && expectedSize <= runtime.settings['set-max-intset-entries'];
    const set = new SetValue(runtime, isIntset ? new Intset(runtime) : new Listpack(runtime));
    set.expect(expectedSize);
    return set;
  }

  get encoding(): 'intset' | 'listpack' | 'hashtable' {
    if (this.store instanceof Dict) return 'hashtable';
    return this.store instanceof Intset ? 'intset' : 'listpack';
  }

  get size(): number {
    return this.store instanceof Dict ? this.store.size : this.store.count;
  }

  has(member: Bytes): boolean {
    const { store } = this;
    if (store instanceof Dict) return store.find(member) !== undefined;
    if (store instanceof Listpack) return store.find(member) !== NOT_FOUND;
    const integer = parseInt64(member);
    return integer !== undefined && store.has(integer);
  }

  /** Promotes ahead of adding this many members, if they alone would break the limit. */
  expect(count: number): void {
    if (this.store instanceof Dict) return;
    const setting =
      this.store instanceof Intset ? 'set-max-intset-entries' : 'set-max-listpack-entries';
    const rule = overLimit(this.runtime, setting, 'arguments', count);
    if (rule) this.convertToDict(rule, count);
  }

  /** Tells whether the member is new. */
  add(member: Bytes): boolean {
    const { store } = this;
    if (store instanceof Dict) return store.add(member, null) === undefined;
    return store instanceof Intset
      ? this.addToIntset(store, member)
      : this.addToListpack(store, member);
  }

  remove(member: Bytes): boolean {
    const { store } = this;
    if (store instanceof Dict) return store.remove(member) !== undefined;
    if (store instanceof Intset) {
      const integer = parseInt64(member);
      return integer !== undefined && store.remove(integer);
    }
    const offset = store.find(member);
    if (offset !== NOT_FOUND) store.remove(offset);
    return offset !== NOT_FOUND;
  }

  /** Visits members in stored order until `visit` returns false. It must not change the set. */
  each(visit: (member: Bytes) => boolean | void): void {
    const { store } = this;
    if (store instanceof Dict) {
      store.each((entry) => visit(entry.key));
    } else if (store instanceof Intset) {
      for (let index = 0; index < store.count; index++) {
        if (visit(String(store.at(index))) === false) return;
      }
    } else {
      for (let offset = store.first; offset < store.end; offset = store.next(offset)) {
        if (visit(store.get(offset)) === false) return;
      }
    }
  }

  members(): Bytes[] {
    const members: Bytes[] = [];
    this.each((member) => void members.push(member));
    return members;
  }

  /** Distinct random members. There must be at least `count`. */
  sample(count: number): Bytes[] {
    return distinctSample(this.runtime.random.commands, this, count);
  }

  /** Removes random members. There must be more than `count`. */
  pop(count: number): Bytes[] {
    const { runtime, store } = this;
    const popped = this.sample(count);
    if ((this.size - count) * REBUILD_RATIO > count) {
      for (const member of popped) {
        // Redis draws each member just before it removes it.
        if (store instanceof Dict) store.rehashForDraw();
        this.remove(member);
      }
      return popped;
    }
    const gone = new Set(popped);
    const survivors = new SetValue(
      runtime,
      store instanceof Intset ? undefined : new Listpack(runtime),
    );
    for (const member of this.members()) if (!gone.has(member)) survivors.add(member);
    this.replaceStore(survivors.store, { reason: 'shrunk' });
    return popped;
  }

  /** Makes a finished result an intset, if it can be one. */
  settle(): void {
    const { runtime } = this;
    if (this.store instanceof Intset || this.size > runtime.settings['set-max-intset-entries'])
      return;
    const integers = this.members().map(parseInt64);
    if (!integers.every((integer) => integer !== undefined)) return;
    const intset = new Intset(runtime);
    for (const integer of integers) intset.add(integer);
    runtime.journal.set<SetValue, 'store'>(this, 'store', intset);
  }

  /** The set must not be empty. */
  randomMember(): Bytes {
    const { store } = this;
    const random = this.runtime.random.commands;
    if (store instanceof Dict) return store.randomEntry(random).key;
    const index = random.below(store.count);
    return store instanceof Intset ? String(store.at(index)) : store.get(store.seek(index));
  }

  private addToIntset(intset: Intset, member: Bytes): boolean {
    const integer = parseInt64(member);
    if (integer === undefined) {
      this.leaveIntset(member);
      return this.add(member);
    }
    if (!intset.add(integer)) return false;
    const rule = overLimit(this.runtime, 'set-max-intset-entries', 'entries', intset.count, member);
    if (rule) this.convertToDict(rule, intset.count);
    return true;
  }

  private leaveIntset(newcomer: Bytes): void {
    const rule: ConversionRule = { reason: 'not-integer', element: newcomer };
    const members = this.members();
    if ([newcomer, ...members].some((member) => this.listpackRefuses(member))) {
      this.convertToDict(rule, members.length + 1);
      return;
    }
    const listpack = new Listpack(this.runtime);
    for (const member of members) listpack.append(member);
    this.replaceStore(listpack, rule);
  }

  private addToListpack(listpack: Listpack, member: Bytes): boolean {
    if (listpack.find(member) !== NOT_FOUND) return false;
    const rule = this.listpackRefuses(member);
    if (!rule) {
      listpack.append(member);
      return true;
    }
    this.convertToDict(rule, listpack.count + 1);
    return this.add(member);
  }

  private listpackRefuses(member: Bytes): ConversionRule | undefined {
    return (
      overLimit(this.runtime, 'set-max-listpack-entries', 'entries', this.size + 1, member) ??
      tooLong(this.runtime, 'set-max-listpack-value', member)
    );
  }

  private convertToDict(rule: ConversionRule, expectedSize: number): void {
    const dict = new Dict<null>(this.runtime);
    dict.reserve(expectedSize);
    this.each((member) => void dict.add(member, null));
    this.replaceStore(dict, rule);
  }

  private replaceStore(store: Store, rule: ConversionRule): void {
    const { store: before, encoding: from } = this;
    this.runtime.journal.save(this, 'store');
    this.store = store;
    if (this.size === 0 || from === this.encoding) return;
    this.runtime.announce(this, { kind: 'value.convert', from, to: this.encoding, rule, before });
  }
}
