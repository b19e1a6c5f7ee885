import type { Bytes } from '../bytes.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { ConversionRule } from '../runtime/steps.ts';
import { Listpack } from '../structures/listpack.ts';
import { type End, nodeLimits, Quicklist } from '../structures/quicklist.ts';

const SETTING = 'list-max-listpack-size';

/**
 * A list is a bare listpack while it would fit in one quicklist node, and a quicklist beyond that.
 * Lists alone go back: at half a node, so that a list near the limit does not convert on every push.
 * Indexes count from 0, and callers keep them in range.
 */
export class ListValue {
  readonly type = 'list';

  constructor(
    private readonly runtime: Runtime,
    public store: Listpack | Quicklist = new Listpack(runtime),
  ) {}

  get encoding(): 'listpack' | 'quicklist' {
    return this.store instanceof Listpack ? 'listpack' : 'quicklist';
  }

  get size(): number {
    return this.store.count;
  }

  push(end: End, elements: Bytes[]): void {
    this.expect(elements);
    const { store } = this;
    for (const element of elements) {
      if (store instanceof Quicklist) store.push(end, element);
      else store.insert(end === 'head' ? store.first : store.end, element);
    }
  }

  /** Up to `count` elements, in the order in which they leave. Call `settle` afterwards. */
  pop(end: End, count: number): Bytes[] {
    count = Math.min(count, this.size);
    const elements: Bytes[] = [];
    if (count === 0) return elements;
    this.walk(
      end === 'head' ? 0 : this.size - 1,
      end === 'tail',
      (element) => elements.push(element) < count,
    );
    this.remove(end === 'head' ? 0 : this.size - count, count);
    return elements;
  }

  /** Visits elements from `index` toward one end, until `visit` returns false. */
  walk(index: number, backward: boolean, visit: (element: Bytes) => boolean): void {
    const { store } = this;
    if (store instanceof Listpack) {
      walkListpack(store, index, backward, visit);
      return;
    }
    let [node, local] = store.locate(index);
    while (walkListpack(node.listpack, local, backward, visit)) {
      const following = backward ? node.previous : node.next;
      if (!following) return;
      node = following;
      local = backward ? node.listpack.count - 1 : 0;
    }
  }

  /** Both ends are included. */
  slice(first: number, last: number): Bytes[] {
    const elements: Bytes[] = [];
    if (first <= last) this.walk(first, false, (element) => elements.push(element) <= last - first);
    return elements;
  }

  /** Where the first `most` equal elements are, among the `within` nearest to one end. */
  indexesOf(wanted: Bytes, backward: boolean, most: number, within = Infinity): number[] {
    const last = this.size - 1;
    const indexes: number[] = [];
    let passed = 0;
    this.walk(backward ? last : 0, backward, (element) => {
      if (element === wanted) indexes.push(backward ? last - passed : passed);
      return ++passed < within && indexes.length < most;
    });
    return indexes;
  }

  /** Call `expect` first. */
  insert(index: number, after: boolean, element: Bytes): void {
    const { store } = this;
    if (store instanceof Quicklist) store.insert(index, after, element);
    else store.insert(store.seek(after ? index + 1 : index), element);
  }

  /** Call `expect` first, and `settle` afterwards. */
  replace(index: number, element: Bytes): void {
    const { store } = this;
    if (store instanceof Quicklist) store.replace(index, element);
    else store.replace(store.seek(index), element);
  }

  /** Call `settle` after the last removal. */
  remove(index: number, count: number): void {
    const { store } = this;
    if (count === 0) return;
    if (store instanceof Quicklist) store.remove(index, count);
    else store.remove(store.seek(index), count);
  }

  /** Promotes ahead of adding these elements, if their raw lengths would overfill a node. */
  expect(elements: Bytes[]): void {
    const { store } = this;
    if (store instanceof Quicklist) return;

    const fill = this.runtime.settings[SETTING];
    const limits = nodeLimits(fill);
    const bytes = elements.reduce((sum, element) => sum + element.length, store.size);
    const count = store.count + elements.length;
    if (bytes <= limits.bytes && count <= limits.count) return;

    const quicklist = new Quicklist(this.runtime, fill);
    if (store.count > 0) quicklist.appendListpack(store.copy());
    const element = elements.at(-1);
    this.replaceStore(
      quicklist,
      bytes > limits.bytes
        ? { reason: 'bytes', setting: SETTING, limit: limits.bytes, actual: bytes, element }
        : { reason: 'entries', setting: SETTING, limit: limits.count, actual: count, element },
    );
  }

  /** Goes back to a listpack if what is left fills no more than this share of one node. */
  settle(share = 1 / 2): void {
    const { store } = this;
    if (store instanceof Listpack || !store.head || store.nodeCount > 1 || store.head.plain) return;

    const fill = this.runtime.settings[SETTING];
    const limits = nodeLimits(fill);
    const { listpack } = store.head;
    const fits =
      fill < 0 ? listpack.size <= limits.bytes * share : listpack.count <= limits.count * share;
    if (fits) this.replaceStore(listpack, { reason: 'shrunk' });
  }

  private replaceStore(store: Listpack | Quicklist, rule: ConversionRule): void {
    const { store: before, encoding: from } = this;
    this.runtime.journal.save(this, 'store');
    this.store = store;
    if (this.size === 0) return;
    this.runtime.announce(this, { kind: 'value.convert', from, to: this.encoding, rule, before });
  }
}

/** Tells whether the walk ran off the listpack's end without being stopped. */
function walkListpack(
  listpack: Listpack,
  index: number,
  backward: boolean,
  visit: (element: Bytes) => boolean,
): boolean {
  let offset = listpack.seek(index);
  while (visit(listpack.get(offset))) {
    if (backward && offset === listpack.first) return true;
    offset = backward ? listpack.previous(offset) : listpack.next(offset);
    if (offset === listpack.end) return true;
  }
  return false;
}
