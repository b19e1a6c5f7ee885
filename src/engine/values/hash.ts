import type { Bytes } from '../bytes.ts';
import { refit } from '../memory/field-allocation.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { ConversionRule } from '../runtime/steps.ts';
import { Dict } from '../structures/dict.ts';
import { Listpack, NOT_FOUND } from '../structures/listpack.ts';
import { Timetable } from '../structures/timetable.ts';
import { overLimit, tooLong } from './limits.ts';

/** The deadline of a field that does not expire. A listpack writes it as 0. */
export const NEVER = Infinity;
/** Redis keeps a field's deadline in 46 bits. */
export const LATEST_DEADLINE = 2 ** 46 - 1;

export type FieldVisit = (field: Bytes, value: Bytes, deadline: number) => void;

/**
 * A hash starts as a listpack of field, value, field, value, in the order written. With too many
 * fields, or one field or value that is too long, it becomes a dict for good.
 *
 * Once a field may expire, the listpack holds field, value, deadline (`listpackex`), soonest first
 * and fields without a deadline last. A dict keeps its deadlines in a timetable beside it.
 *
 * Nothing here reads the clock: an expired field is a field until someone removes it.
 */
export class HashValue {
  readonly type = 'hash';
  /** When active expiry next looks at this hash. It can lag behind the fields' own deadlines. */
  dueAt = NEVER;
  timetable: Timetable | undefined = undefined;

  constructor(
    private readonly runtime: Runtime,
    public store: Listpack | Dict<Bytes> = new Listpack(runtime),
    public allowsDeadlines = false,
  ) {}

  get encoding(): 'listpack' | 'listpackex' | 'hashtable' {
    if (this.store instanceof Dict) return 'hashtable';
    return this.allowsDeadlines ? 'listpackex' : 'listpack';
  }

  get size(): number {
    return this.store instanceof Listpack ? this.store.count / this.stride : this.store.size;
  }

  /** How many listpack entries a field takes. */
  get stride(): number {
    return this.allowsDeadlines ? 3 : 2;
  }

  get earliestDeadline(): number {
    const { store } = this;
    if (store instanceof Dict) return this.timetable?.earliest ?? NEVER;
    return store.count === 0 ? NEVER : this.deadlineAt(store, store.first);
  }

  get(field: Bytes): Bytes | undefined {
    const { store } = this;
    if (store instanceof Dict) return store.find(field)?.value;
    const offset = store.find(field, this.stride);
    return offset === NOT_FOUND ? undefined : store.get(store.next(offset));
  }

  /** Undefined if there is no such field. */
  deadlineOf(field: Bytes): number | undefined {
    const { store } = this;
    if (store instanceof Dict) return store.find(field) && (this.timetable?.get(field) ?? NEVER);
    const offset = store.find(field, this.stride);
    return offset === NOT_FOUND ? undefined : this.deadlineAt(store, offset);
  }

  /** Promotes ahead of a write of these field–value pairs, if they alone would break a limit. */
  expect(pairs: Bytes[]): void {
    if (this.store instanceof Dict) return;
    const fieldCount = pairs.length / 2;
    const tooMany = overLimit(this.runtime, 'hash-max-listpack-entries', 'arguments', fieldCount);
    this.promote(tooMany, fieldCount);
    for (const element of pairs) this.promoteIfLong(element);
  }

  /** Tells whether the field is new. */
  set(field: Bytes, value: Bytes, keepDeadline = false): boolean {
    this.promoteIfLong(field);
    this.promoteIfLong(value);
    const { store } = this;
    if (store instanceof Dict) {
      const existing = store.add(field, value);
      if (!existing) return true;
      if (!keepDeadline) this.timetable?.remove(field);
      const expires = (this.timetable?.get(field) ?? NEVER) !== NEVER;
      refit(this.runtime.journal, existing, value.length, expires);
      store.update(existing, value);
      return false;
    }

    const offset = store.find(field, this.stride);
    if (offset === NOT_FOUND) {
      this.insert(store, field, value, NEVER);
    } else {
      store.replace(store.next(offset), value);
      if (!keepDeadline && this.deadlineAt(store, offset) !== NEVER) this.setDeadline(field, NEVER);
    }
    this.promote(overLimit(this.runtime, 'hash-max-listpack-entries', 'entries', this.size, field));
    return offset === NOT_FOUND;
  }

  remove(field: Bytes): boolean {
    const { store } = this;
    if (store instanceof Dict) {
      this.timetable?.remove(field);
      return store.remove(field) !== undefined;
    }
    const offset = store.find(field, this.stride);
    if (offset !== NOT_FOUND) store.remove(offset, this.stride);
    return offset !== NOT_FOUND;
  }

  /** Makes room for deadlines, which the hash then keeps for good. */
  allowDeadlines(): void {
    if (this.allowsDeadlines) return;
    this.runtime.journal.save(this, 'allowsDeadlines');
    const { store } = this;
    if (store instanceof Dict) {
      this.allowsDeadlines = true;
      return;
    }
    const triples = new Listpack(this.runtime);
    this.each((field, value) => [field, value, '0'].forEach((entry) => triples.append(entry)));
    this.allowsDeadlines = true;
    this.replaceStore(triples, 'listpack', { reason: 'field-ttl' });
  }

  /** The field must exist, and `allowDeadlines` must have been called. */
  setDeadline(field: Bytes, deadline: number): void {
    const { store } = this;
    if (store instanceof Dict) {
      this.setTableDeadline(store, field, deadline);
      return;
    }
    const offset = store.find(field, this.stride);
    const value = store.get(store.next(offset));
    store.remove(offset, this.stride);
    this.insert(store, field, value, deadline);
  }

  /** Removes up to `limit` fields whose deadline is before `now`, soonest first, and names them. */
  removeExpired(now: number, limit = Infinity): Bytes[] {
    const { store } = this;
    const fields: Bytes[] = [];
    while (fields.length < limit && this.earliestDeadline < now) {
      const field = store instanceof Dict ? this.timetable!.first : store.get(store.first);
      this.remove(field);
      fields.push(field);
    }
    return fields;
  }

  /** Visits every field in stored order. It must not change the hash. */
  each(visit: FieldVisit): void {
    const { store } = this;
    if (store instanceof Dict) {
      store.each(({ key, value }) => visit(key, value, this.timetable?.get(key) ?? NEVER));
      return;
    }
    for (let offset = store.first; offset < store.end;) {
      visit(store.get(offset), store.get(store.next(offset)), this.deadlineAt(store, offset));
      for (let passed = 0; passed < this.stride; passed++) offset = store.next(offset);
    }
  }

  /** Field, value, field, value, without those that expired before `now`. */
  pairs(now = 0): Bytes[] {
    const pairs: Bytes[] = [];
    this.each((field, value, deadline) => {
      if (deadline >= now) pairs.push(field, value);
    });
    return pairs;
  }

  members(): Bytes[] {
    const fields: Bytes[] = [];
    this.each((field) => fields.push(field));
    return fields;
  }

  /** A random field. The hash must not be empty. */
  randomMember(): Bytes {
    const { store } = this;
    const random = this.runtime.random.commands;
    if (store instanceof Dict) return store.randomEntry(random).key;
    return store.get(store.seek(random.below(this.size) * this.stride));
  }

  /** Becomes a dict if there is a rule that says so. */
  promote(rule: ConversionRule | undefined, expectedSize = 0): void {
    if (!rule || this.store instanceof Dict) return;
    const dict = new Dict<Bytes>(this.runtime);
    dict.reserve(this.size);
    this.each((field, value, deadline) => {
      dict.add(field, value);
      if (deadline !== NEVER) this.setTableDeadline(dict, field, deadline);
    });
    dict.reserve(expectedSize);
    this.replaceStore(dict, this.encoding, rule);
  }

  private promoteIfLong(element: Bytes): void {
    if (this.store instanceof Listpack)
      this.promote(tooLong(this.runtime, 'hash-max-listpack-value', element));
  }

  private setTableDeadline(dict: Dict<Bytes>, field: Bytes, deadline: number): void {
    const { journal } = this.runtime;
    if (!this.timetable) {
      journal.save(this, 'timetable');
      this.timetable = new Timetable(this.runtime);
    }
    this.timetable.set(field, deadline);
    const entry = dict.peek(field)!;
    if (deadline !== NEVER) refit(journal, entry, entry.value.length, true);
  }

  private deadlineAt(listpack: Listpack, fieldOffset: number): number {
    if (!this.allowsDeadlines) return NEVER;
    return Number(listpack.read(listpack.next(listpack.next(fieldOffset)))) || NEVER;
  }

  /** A field goes before the first that expires no sooner, or last if it never expires. */
  private insert(listpack: Listpack, field: Bytes, value: Bytes, deadline: number): void {
    let offset = deadline === NEVER ? listpack.end : listpack.first;
    while (offset < listpack.end && this.deadlineAt(listpack, offset) < deadline)
      offset = listpack.next(listpack.next(listpack.next(offset)));

    listpack.insert(offset, field);
    offset = listpack.next(offset);
    listpack.insert(offset, value);
    if (this.allowsDeadlines)
      listpack.insert(listpack.next(offset), deadline === NEVER ? '0' : String(deadline));
  }

  private replaceStore(store: Listpack | Dict<Bytes>, from: string, rule: ConversionRule): void {
    const before = this.store;
    this.runtime.journal.save(this, 'store');
    this.store = store;
    if (this.size === 0) return;
    this.runtime.announce(this, { kind: 'value.convert', from, to: this.encoding, rule, before });
  }
}
