/**
 * A stream's entries: a radix tree that leads from each node's master ID to the node.
 *
 *   radix tree ─┬─ 1000-0 → [ master │ 1000-0 │ 1000-1 │ 1003-0 ]
 *               └─ 1007-0 → [ master │ 1007-0 │ ×××××× │ 1012-0 ]   ← new entries go here
 *
 * To find an ID, the tree gives the last node that starts at or before it, and that node is read
 * entry by entry. Nodes are bounded, so the reading is too.
 *
 * Invariants: IDs ascend through each node and from node to node, and `length` counts the live ones.
 */
import type { Bytes } from '../bytes.ts';
import type { Journal } from '../runtime/journal.ts';
import { Runtime } from '../runtime/runtime.ts';
import type { StreamStep } from '../runtime/stream-steps.ts';
import { RadixTree } from './radix-tree.ts';
import { keyOf, LARGEST_ID, type StreamId } from './stream-id.ts';
import { isDeleted, type Slot, StreamNode } from './stream-node.ts';

export interface StreamEntry {
  id: StreamId;
  /** Fields and values, in turn. */
  pairs: Bytes[];
}

export interface Place {
  node: StreamNode;
  slot: Slot;
}

const untracedRuntimes = new WeakMap<Journal, Runtime>();

/** For the nodes' listpacks. A stream tells its steps by the entry, and not by the element. */
export function untraced({ journal }: Runtime): Runtime {
  if (!untracedRuntimes.has(journal)) untracedRuntimes.set(journal, new Runtime(journal));
  return untracedRuntimes.get(journal)!;
}

export class StreamLog {
  readonly nodes: RadixTree<StreamNode>;
  length = 0;
  /** The sizes of all the listpacks, added up. */
  packedBytes = 0;

  constructor(private readonly runtime: Runtime) {
    this.nodes = new RadixTree(runtime.journal);
  }

  /** The ID must be greater than all before it. */
  append(id: StreamId, pairs: Bytes[]): void {
    const node = this.nodeWithRoom(id, pairs);
    const { size } = node.listpack;
    const sharesFields = node.append(id, pairs);
    const bytes = node.listpack.size - size;
    this.count(1, bytes);
    this.report({ kind: 'stream.append', id, master: node.masterId, sharesFields, bytes });
  }

  /** Takes over a whole node, as the last. */
  adopt(node: StreamNode): void {
    this.nodes.set(keyOf(node.masterId), node);
    this.count(node.liveCount, node.listpack.size);
  }

  /** Up to `count` entries from one ID to another, both included. */
  range(first: StreamId, last: StreamId, count = Infinity, backward = false): StreamEntry[] {
    const entries: StreamEntry[] = [];
    this.search(first, last, backward, (node, slot) => {
      this.report({ kind: 'stream.read', id: slot.id });
      return entries.push({ id: slot.id, pairs: node.pairsAt(slot) }) < count;
    });
    return entries;
  }

  get(id: StreamId): StreamEntry | undefined {
    return this.range(id, id, 1).at(0);
  }

  /** This is bookkeeping, and so takes no steps in a command's story. */
  has(id: StreamId): boolean {
    const node = this.nodeFor(id);
    let slot = node?.slotFrom(node.approach(id));
    while (slot && slot.id < id) slot = node!.slotFrom(slot.end);
    return slot?.id === id && !isDeleted(slot);
  }

  /** The last node that starts at or before an ID. */
  nodeFor(id: StreamId): StreamNode | undefined {
    return this.nodes.descending(keyOf(id)).next().value;
  }

  firstLiveId(): StreamId | undefined {
    for (const node of this.nodes.ascending()) if (node.liveCount > 0) return node.nextLive()!.id;
    return undefined;
  }

  lastLiveId(): StreamId | undefined {
    for (const node of this.nodes.descending())
      for (const slot of node.slots(true)) if (!isDeleted(slot)) return slot.id;
    return undefined;
  }

  /** Tells whether there was such an entry. The last live entry of a node takes the node with it. */
  delete(id: StreamId): boolean {
    const { length } = this;
    this.search(id, id, false, (node, slot) => {
      if (node.liveCount === 1) this.free(node);
      else this.bury({ node, slot });
      return false;
    });
    return this.length < length;
  }

  /** Tells how far the node's entries moved. */
  bury({ node, slot }: Place): number {
    const shift = node.bury(slot);
    this.count(-1, shift);
    this.report({ kind: 'stream.bury', id: slot.id, bytes: slot.end - slot.offset });
    return shift;
  }

  free(node: StreamNode): void {
    const { masterId: id, liveCount, listpack } = node;
    this.nodes.remove(keyOf(id));
    this.count(-liveCount, -listpack.size);
    this.report({ kind: 'stream.free', id, entries: liveCount, bytes: listpack.size });
  }

  report(step: StreamStep): void {
    this.runtime.tracer?.report(this, step);
  }

  /** Visits the live entries from one ID to another, until `visit` returns false. */
  private search(
    first: StreamId,
    last: StreamId,
    backward: boolean,
    visit: (node: StreamNode, slot: Slot) => boolean,
  ): void {
    if (first > last) return;
    const sought = backward ? last : first;
    let node = this.nodeFor(sought) ?? (backward ? undefined : this.nodes.first);
    if (!node) return;
    const isEdge = sought === (backward ? LARGEST_ID : 0n);
    this.report({ kind: 'stream.seek', id: node.masterId, sought: isEdge ? undefined : sought });

    const pass =
      this.runtime.tracer &&
      ((slot: Slot) =>
        this.report({ kind: 'stream.pass', id: slot.id, isDeleted: isDeleted(slot) }));
    for (; node; node = this.neighbourOf(node, backward)) {
      let slot = node.slotFrom(backward ? node.listpack.end : node.approach(first, pass), backward);
      for (; slot; slot = node.slotFrom(backward ? slot.offset : slot.end, backward)) {
        const { id } = slot;
        if (backward ? id < first : id > last) return;
        if ((backward ? id > last : id < first) || isDeleted(slot)) pass?.(slot);
        else if (!visit(node, slot)) return;
      }
    }
  }

  private neighbourOf({ masterId }: StreamNode, backward: boolean): StreamNode | undefined {
    if (!backward) return this.nodes.after(keyOf(masterId));
    return masterId > 0n ? this.nodeFor(masterId - 1n) : undefined;
  }

  private nodeWithRoom(id: StreamId, pairs: Bytes[]): StreamNode {
    const tail = this.nodes.last;
    const full = tail && this.limitReached(tail, pairs);
    if (tail && !full) return tail;

    const fields = pairs.filter((_, index) => index % 2 === 0);
    const node = StreamNode.open(untraced(this.runtime), id, fields);
    this.adopt(node);
    this.report({ kind: 'stream.open', id, full });
    return node;
  }

  /** A limit of 0 is no limit. Tombstones count, and the new entry is taken at its raw length. */
  private limitReached(node: StreamNode, pairs: Bytes[]) {
    const bytes = pairs.reduce((sum, text) => sum + text.length, node.listpack.size);
    const reached = (setting: `stream-node-max-${'bytes' | 'entries'}`, actual: number) => {
      const limit = this.runtime.settings[setting];
      return limit > 0 && actual >= limit ? { setting, limit } : undefined;
    };
    return (
      reached('stream-node-max-bytes', bytes) ??
      reached('stream-node-max-entries', node.liveCount + node.deletedCount)
    );
  }

  private count(entries: number, bytes: number): void {
    this.runtime.journal.save(this, 'length');
    this.runtime.journal.save(this, 'packedBytes');
    this.length += entries;
    this.packedBytes += bytes;
  }
}
