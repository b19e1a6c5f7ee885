/**
 * A quicklist: a doubly linked list whose nodes are listpacks.
 *
 *   head ⇄ [ a b c d ] ⇄ [ e f g ] ⇄ [ one huge element ] ⇄ [ h i ] ⇄ tail
 *
 * One long listpack would shift all its bytes on every insert; one node for each element would
 * spend more on pointers than on data. Bounded listpacks avoid both, and let a search by index
 * pass a whole node at a time.
 *
 * `fill` bounds a node. A positive fill counts elements; −1 to −5 allow 4, 8, 16, 32 or 64 kB. An
 * element too large for any node gets a *plain* node to itself. Redis keeps a plain node's element
 * bare; here it sits in a listpack of one, so that reading has a single path.
 *
 * Invariants: no node is empty, and `count` is the sum of the nodes' counts.
 */
import type { Bytes } from '../bytes.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { EMPTY_SIZE, Listpack } from './listpack.ts';

export interface QuicklistNode {
  readonly listpack: Listpack;
  readonly plain: boolean;
  previous: QuicklistNode | undefined;
  next: QuicklistNode | undefined;
}

export type End = 'head' | 'tail';

/** However many elements a positive fill allows, a node stays within this many bytes. */
const SAFE_NODE_BYTES = 8192;
/** What Redis allows for a new entry's tag and backlen, without working them out. */
const ENTRY_OVERHEAD = 8;

export function nodeLimits(fill: number): { bytes: number; count: number } {
  if (fill >= 0) return { bytes: SAFE_NODE_BYTES, count: Math.max(fill, 1) };
  return { bytes: 2048 << Math.min(-fill, 5), count: Infinity };
}

export class Quicklist {
  head: QuicklistNode | undefined = undefined;
  tail: QuicklistNode | undefined = undefined;
  count = 0;
  nodeCount = 0;
  readonly limits: { bytes: number; count: number };

  constructor(
    private readonly runtime: Runtime,
    readonly fill: number,
  ) {
    this.limits = nodeLimits(fill);
  }

  /** The node that holds an index, and the index within that node. */
  locate(index: number): [node: QuicklistNode, index: number] {
    const fromHead = index <= (this.count - 1) / 2;
    let remaining = fromHead ? index : this.count - 1 - index;
    let node = (fromHead ? this.head : this.tail)!;
    while (remaining >= node.listpack.count) {
      this.runtime.tracer?.report(this, { kind: 'quicklist.skip' });
      remaining -= node.listpack.count;
      node = (fromHead ? node.next : node.previous)!;
    }
    return [node, fromHead ? remaining : node.listpack.count - 1 - remaining];
  }

  push(end: End, element: Bytes): void {
    const node = this[end];
    if (this.accepts(node, element)) {
      node.listpack.insert(end === 'head' ? node.listpack.first : node.listpack.end, element);
    } else {
      this.addElementNode(end === 'head' ? undefined : node, element);
    }
    this.addToCount(1);
  }

  /** Adopts a whole listpack as the last node. */
  appendListpack(listpack: Listpack, plain = false): void {
    this.addNode(this.tail, listpack, plain);
    this.addToCount(listpack.count);
  }

  /** Inserts before or after the element at `index`, in that element's node if there is room. */
  insert(index: number, after: boolean, element: Bytes): void {
    const [node, local] = this.locate(index);
    const place = after ? local + 1 : local;
    const atStart = place === 0;
    const atEnd = place === node.listpack.count;
    this.addToCount(1);

    if (this.accepts(node, element)) {
      node.listpack.insert(node.listpack.seek(place), element);
    } else if (atStart || atEnd) {
      this.insertBeside(node, atEnd, element);
    } else {
      const second = this.split(node, place);
      if (this.isHuge(element)) {
        this.addElementNode(node, element);
      } else if (after) {
        second.listpack.insert(second.listpack.first, element);
        this.mergeAround(node);
      } else {
        node.listpack.append(element);
        this.mergeAround(second);
      }
    }
  }

  replace(index: number, element: Bytes): void {
    const [node, local] = this.locate(index);
    const { listpack } = node;
    if (node.plain === this.isHuge(element)) {
      listpack.replace(listpack.seek(local), element);
    } else if (node.plain) {
      this.insertBeside(node, true, element);
      this.removeNode(node);
    } else {
      if (local < listpack.count - 1) this.split(node, local + 1);
      const added = this.addElementNode(node, element);
      if (listpack.count === 1) {
        this.removeNode(node);
      } else {
        listpack.remove(listpack.seek(local));
        this.mergeAround(added);
      }
    }
  }

  remove(index: number, count: number): void {
    let [node, local] = this.locate(index);
    this.addToCount(-count);
    while (count > 0) {
      const taken = Math.min(count, node.listpack.count - local);
      if (taken === node.listpack.count) this.removeNode(node);
      else node.listpack.remove(node.listpack.seek(local), taken);
      count -= taken;
      local = 0;
      node = node.next!;
    }
  }

  private isHuge(element: Bytes): boolean {
    return element.length >= (this.runtime.plainThreshold || this.limits.bytes + 1);
  }

  private fits(bytes: number, count: number): boolean {
    return bytes <= this.limits.bytes && count <= this.limits.count;
  }

  private accepts(
    node: QuicklistNode | undefined,
    element: Bytes,
  ): node is QuicklistNode & { plain: false } {
    if (!node || node.plain || this.isHuge(element)) return false;
    return this.fits(node.listpack.size + element.length + ENTRY_OVERHEAD, node.listpack.count + 1);
  }

  /** At the edge of a full node, the neighbour takes the element if it can. */
  private insertBeside(node: QuicklistNode, after: boolean, element: Bytes): void {
    const neighbour = after ? node.next : node.previous;
    if (this.accepts(neighbour, element)) {
      neighbour.listpack.insert(after ? neighbour.listpack.first : neighbour.listpack.end, element);
    } else {
      this.addElementNode(after ? node : node.previous, element);
    }
  }

  /** Moves the elements from `index` on into a new node, and returns that node. */
  private split(node: QuicklistNode, index: number): QuicklistNode {
    const rest = node.listpack.copy();
    rest.remove(rest.first, index);
    node.listpack.remove(node.listpack.seek(index), rest.count);
    return this.addNode(node, rest, false);
  }

  /** A split leaves two short nodes, so the nodes around it are joined where they fit. */
  private mergeAround(centre: QuicklistNode): void {
    this.merge(centre.previous?.previous);
    this.merge(centre.next);
    const { previous } = centre;
    this.merge(this.merge(previous) ? previous : centre);
  }

  /** Joins the next node into this one, and tells whether that was possible. */
  private merge(node: QuicklistNode | undefined): boolean {
    const next = node?.next;
    if (!node || !next || node.plain || next.plain) return false;
    const bytes = node.listpack.size + next.listpack.size - EMPTY_SIZE;
    if (!this.fits(bytes, node.listpack.count + next.listpack.count)) return false;
    node.listpack.concatenate(next.listpack);
    this.removeNode(next);
    return true;
  }

  private addElementNode(previous: QuicklistNode | undefined, element: Bytes): QuicklistNode {
    const listpack = new Listpack(this.runtime);
    listpack.append(element);
    return this.addNode(previous, listpack, this.isHuge(element));
  }

  private addNode(
    previous: QuicklistNode | undefined,
    listpack: Listpack,
    plain: boolean,
  ): QuicklistNode {
    const next = previous ? previous.next : this.head;
    const node = { listpack, plain, previous, next };
    this.join(previous, node);
    this.join(node, next);
    this.runtime.journal.save(this, 'nodeCount');
    this.nodeCount += 1;
    this.runtime.tracer?.report(this, { kind: 'quicklist.add' });
    return node;
  }

  private removeNode(node: QuicklistNode): void {
    this.join(node.previous, node.next);
    this.runtime.journal.save(this, 'nodeCount');
    this.nodeCount -= 1;
    this.runtime.tracer?.report(this, { kind: 'quicklist.remove' });
  }

  /** Makes two nodes neighbours. A missing one stands for that end of the list. */
  private join(left: QuicklistNode | undefined, right: QuicklistNode | undefined): void {
    const { journal } = this.runtime;
    if (left) journal.set(left, 'next', right);
    else journal.set<Quicklist, 'head'>(this, 'head', right);
    if (right) journal.set(right, 'previous', left);
    else journal.set<Quicklist, 'tail'>(this, 'tail', left);
  }

  private addToCount(change: number): void {
    this.runtime.journal.save(this, 'count');
    this.count += change;
  }
}
