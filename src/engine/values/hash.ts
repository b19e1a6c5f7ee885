import type { Bytes } from '../bytes.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { ConversionRule } from '../runtime/steps.ts';
import { Dict } from '../structures/dict.ts';
import { Listpack, NOT_FOUND } from '../structures/listpack.ts';
import { overLimit, tooLong } from './limits.ts';

/**
 * A hash starts as a listpack of field, value, field, value, in the order written. With too many
 * fields, or one field or value that is too long, it becomes a dict for good.
 */
export class HashValue {
  store: Listpack | Dict<Bytes>;

  constructor(private readonly runtime: Runtime) {
    this.store = new Listpack(runtime);
  }

  get type(): 'hash' {
    return 'hash';
  }

  get encoding(): 'listpack' | 'hashtable' {
    return this.store instanceof Listpack ? 'listpack' : 'hashtable';
  }

  get size(): number {
    return this.store instanceof Listpack ? this.store.count / 2 : this.store.size;
  }

  get(field: Bytes): Bytes | undefined {
    const { store } = this;
    if (store instanceof Dict) return store.find(field)?.value;
    const offset = store.find(field, 2);
    return offset === NOT_FOUND ? undefined : store.get(store.next(offset));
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
  set(field: Bytes, value: Bytes): boolean {
    this.promoteIfLong(field);
    this.promoteIfLong(value);
    const { store } = this;
    if (store instanceof Dict) return store.set(field, value);

    const offset = store.find(field, 2);
    if (offset === NOT_FOUND) {
      store.append(field);
      store.append(value);
    } else {
      store.replace(store.next(offset), value);
    }
    this.promote(overLimit(this.runtime, 'hash-max-listpack-entries', 'entries', this.size, field));
    return offset === NOT_FOUND;
  }

  remove(field: Bytes): boolean {
    const { store } = this;
    if (store instanceof Dict) return store.remove(field) !== undefined;
    const offset = store.find(field, 2);
    if (offset !== NOT_FOUND) store.remove(offset, 2);
    return offset !== NOT_FOUND;
  }

  /** Field, value, field, value. */
  pairs(): Bytes[] {
    const { store } = this;
    return store instanceof Listpack
      ? store.toArray()
      : store.entries().flatMap(({ key, value }) => [key, value]);
  }

  private promoteIfLong(element: Bytes): void {
    this.promote(tooLong(this.runtime, 'hash-max-listpack-value', element));
  }

  private promote(rule: ConversionRule | undefined, expectedSize = 0): void {
    const before = this.store;
    if (!rule || before instanceof Dict) return;

    const pairs = before.toArray();
    const dict = new Dict<Bytes>(this.runtime);
    dict.reserve(pairs.length / 2);
    for (let index = 0; index < pairs.length; index += 2) dict.add(pairs[index], pairs[index + 1]);
    dict.reserve(expectedSize);

    this.runtime.journal.save(this, 'store');
    this.store = dict;
    if (pairs.length === 0) return;
    this.runtime.announce(this, {
      kind: 'value.convert',
      from: 'listpack',
      to: 'hashtable',
      rule,
      before,
    });
  }
}
