/**
 * A radix tree: a sorted map in which keys that start alike share the nodes for that start.
 *
 *   "wor" ─→ [d k] ─┬─ d ─→ ● word                     ● marks a node that holds an item
 *                   └─ k ─→ ● work "er" ─→ ● worker
 *
 * A node with one child is a *run*: all its bytes lead to that child. A node with more is a *fork*:
 * each byte leads to a child of its own. An item sits in the node that its whole key leads to. So a
 * search costs the length of the key, however many keys there are.
 *
 * Invariants: a fork's bytes ascend, and every leaf but an empty tree's root holds an item.
 */
import type { Bytes } from '../bytes.ts';
import { allocation, POINTER } from '../memory/allocator.ts';
import type { Journal } from '../runtime/journal.ts';

interface Shape<Item> {
  bytes: Bytes;
  children: RadixNode<Item>[];
  item: Item | undefined;
  /** Redis does not shrink a node that loses its item or its run, nor when it then gains a child. */
  room?: number;
}

/** A node keeps its identity while its shape is replaced whole, which is one entry in the journal. */
interface RadixNode<Item> {
  shape: Shape<Item>;
}

const NODE_HEADER = 4;

/** Redis packs a node into one allocation: a header, the bytes, padding, and then the pointers. */
function weigh({ bytes, children, item, room }: Shape<unknown>): number {
  const pointers = children.length + (item === undefined ? 0 : 1);
  const words = Math.ceil((NODE_HEADER + bytes.length) / POINTER) + pointers;
  return Math.max(allocation(POINTER * words), room ?? 0);
}

const LEAF = { bytes: '', children: [], item: undefined };

const isRun = ({ children }: Shape<unknown>): boolean => children.length === 1;
const isBareRun = (shape: Shape<unknown>): boolean => isRun(shape) && shape.item === undefined;

/** The bytes that lead to one of a node's children. */
const edge = (shape: Shape<unknown>, index: number): Bytes =>
  isRun(shape) ? shape.bytes : shape.bytes[index];

function sharedLength(run: Bytes, key: Bytes, from: number): number {
  let length = 0;
  while (length < run.length && run[length] === key[from + length]) length += 1;
  return length;
}

export class RadixTree<Item> {
  size = 0;
  nodeCount = 1;
  /** What Redis would have allocated for the nodes. */
  nodeBytes = weigh(LEAF);
  private readonly root: RadixNode<Item> = { shape: LEAF };

  constructor(private readonly journal: Journal) {}

  get first(): Item | undefined {
    let { shape } = this.root;
    while (shape.item === undefined && shape.children.length > 0) ({ shape } = shape.children[0]);
    return shape.item;
  }

  get last(): Item | undefined {
    let { shape } = this.root;
    while (shape.children.length > 0) ({ shape } = shape.children.at(-1)!);
    return shape.item;
  }

  get(key: Bytes): Item | undefined {
    return this.pathTo(key)?.at(-1)!.shape.item;
  }

  /** The item with the next greater key. The least key after any key is that key and a zero. */
  after(key: Bytes): Item | undefined {
    return this.ascending(`${key}\0`).next().value;
  }

  set(key: Bytes, item: Item): void {
    let node = this.root;
    for (let depth = 0; depth < key.length;) {
      const index = this.makeWay(node, key, depth);
      depth += edge(node.shape, index).length;
      node = node.shape.children[index];
    }
    if (node.shape.item === undefined) this.add('size', 1);
    this.reshape(node, { bytes: node.shape.bytes, children: node.shape.children, item });
  }

  remove(key: Bytes): void {
    const path = this.pathTo(key);
    let node = path?.pop();
    if (!path || node?.shape.item === undefined) return;
    this.add('size', -1);
    this.reshape(node, { ...node.shape, item: undefined, room: weigh(node.shape) });

    while (path.length > 0 && node.shape.children.length === 0 && node.shape.item === undefined) {
      const parent = path.pop()!;
      this.cutOff(parent, node);
      node = parent;
    }
    // Redis looks for runs to join only when this leaves a bare node of one byte.
    if (!isBareRun(node.shape) || node.shape.bytes.length > 1) return;
    while (path.length > 0 && isBareRun(path.at(-1)!.shape)) node = path.pop()!;
    this.joinRuns(node);
  }

  /** The items whose keys are `start` or greater, in order. The tree must not change meanwhile. */
  *ascending(start: Bytes = '', { shape } = this.root): Generator<Item, undefined> {
    if (start === '' && shape.item !== undefined) yield shape.item;
    const wanted = start === '' ? 0 : start.charCodeAt(0);
    for (let index = 0; index < shape.children.length; index++) {
      if (shape.bytes.charCodeAt(index) < wanted) continue;
      const [bytes, child] = [edge(shape, index), shape.children[index]];
      if (start.startsWith(bytes)) yield* this.ascending(start.slice(bytes.length), child);
      else if (bytes > start) yield* this.ascending('', child);
    }
  }

  /** The items whose keys are `start` or less, or else all of them, greatest first. */
  *descending(start?: Bytes, { shape } = this.root): Generator<Item, undefined> {
    const wanted = start ? start.charCodeAt(0) : 0xff;
    for (let index = shape.children.length - 1; index >= 0; index--) {
      if (shape.bytes.charCodeAt(index) > wanted) continue;
      const [bytes, child] = [edge(shape, index), shape.children[index]];
      if (start?.startsWith(bytes)) yield* this.descending(start.slice(bytes.length), child);
      else if (start === undefined || bytes < start) yield* this.descending(undefined, child);
    }
    if (shape.item !== undefined) yield shape.item;
  }

  /** The nodes from the root to where a key leads, if it leads to one. */
  private pathTo(key: Bytes): RadixNode<Item>[] | undefined {
    const path = [this.root];
    for (let depth = 0; depth < key.length;) {
      const { shape } = path.at(-1)!;
      const index = isRun(shape) ? 0 : shape.bytes.indexOf(key[depth]);
      if (index === -1 || !key.startsWith(edge(shape, index), depth)) return undefined;
      depth += edge(shape, index).length;
      path.push(shape.children[index]);
    }
    return path;
  }

  /** Sees to it that one of a node's children lies on the key's way, and tells which. */
  private makeWay(node: RadixNode<Item>, key: Bytes, depth: number): number {
    if (node.shape.children.length === 0) {
      const { item } = node.shape;
      const bytes = key.slice(depth);
      const room = bytes.length === 1 ? node.shape.room : undefined;
      this.reshape(node, { bytes, children: [this.create(LEAF)], item, room });
      return 0;
    }
    if (isRun(node.shape)) {
      const shared = sharedLength(node.shape.bytes, key, depth);
      // A run that parts from the key at once gives its first byte to a new fork.
      this.splitRun(node, Math.max(shared, 1));
      if (shared > 0) return 0;
    }

    const { bytes, children, item, room } = node.shape;
    const byte = key[depth];
    let index = bytes.length;
    while (index > 0 && bytes[index - 1] >= byte) index -= 1;
    if (bytes[index] !== byte) {
      this.reshape(node, {
        bytes: bytes.slice(0, index) + byte + bytes.slice(index),
        children: children.toSpliced(index, 0, this.create(LEAF)),
        item,
        room,
      });
    }
    return index;
  }

  private splitRun(node: RadixNode<Item>, length: number): void {
    const { bytes, children, item } = node.shape;
    if (length === bytes.length) return;
    const rest = this.create({ bytes: bytes.slice(length), children, item: undefined });
    this.reshape(node, { bytes: bytes.slice(0, length), children: [rest], item });
  }

  /** Takes in the runs that follow this one, up to the next item or fork. */
  private joinRuns(node: RadixNode<Item>): void {
    for (;;) {
      const { bytes, children, item } = node.shape;
      const next = children[0].shape;
      if (!isBareRun(next)) return;
      this.discard(children[0]);
      this.reshape(node, { bytes: bytes + next.bytes, children: next.children, item });
    }
  }

  private cutOff(parent: RadixNode<Item>, child: RadixNode<Item>): void {
    const { bytes, children, item } = parent.shape;
    const index = children.indexOf(child);
    this.discard(child);
    this.reshape(parent, {
      bytes: isRun(parent.shape) ? '' : bytes.slice(0, index) + bytes.slice(index + 1),
      children: children.toSpliced(index, 1),
      item,
      room: isRun(parent.shape) && bytes.length > 1 ? weigh(parent.shape) : undefined,
    });
  }

  private create(shape: Shape<Item>): RadixNode<Item> {
    this.add('nodeCount', 1);
    this.add('nodeBytes', weigh(shape));
    return { shape };
  }

  private discard({ shape }: RadixNode<Item>): void {
    this.add('nodeCount', -1);
    this.add('nodeBytes', -weigh(shape));
  }

  private reshape(node: RadixNode<Item>, shape: Shape<Item>): void {
    this.add('nodeBytes', weigh(shape) - weigh(node.shape));
    this.journal.set(node, 'shape', shape);
  }

  private add(total: 'size' | 'nodeCount' | 'nodeBytes', change: number): void {
    this.journal.save(this, total);
    this[total] += change;
  }
}
