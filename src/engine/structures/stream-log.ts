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
    for (const { node, slot } of this.search(first, last, backward)) {
      this.report({ kind: 'stream.read', id: slot.id });
      if (entries.push({ id: slot.id, pairs: node.pairsAt(slot) }) >= count) break;
    }
    return entries;
  }

  get(id: StreamId): StreamEntry | undefined {
    return this.range(id, id, 1).at(0);
  }

  /** This is bookkeeping, and so takes no steps in a command's story. */
  has(id: StreamId): boolean {
    for (const slot of this.nodeFor(id)?.slots() ?? [])
      if (slot.id >= id) return slot.id === id && !isDeleted(slot);
    return false;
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
    const place = this.search(id, id, false).next().value;
    if (place?.node.liveCount === 1) this.free(place.node);
    else if (place) this.bury(place);
    return place !== undefined;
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

  private *search(first: StreamId, last: StreamId, backward: boolean): Generator<Place, undefined> {
    if (first > last) return;
    const sought = backward ? last : first;
    const start = this.nodeFor(sought) ?? (backward ? undefined : this.nodes.first);
    if (!start) return;
    const isEdge = sought === (backward ? LARGEST_ID : 0n);
    this.report({ kind: 'stream.seek', id: start.masterId, sought: isEdge ? undefined : sought });

    const key = keyOf(start.masterId);
    for (const node of backward ? this.nodes.descending(key) : this.nodes.ascending(key)) {
      for (const slot of node.slots(backward)) {
        const { id } = slot;
        if (backward ? id < first : id > last) return;
        if (id >= first && id <= last && !isDeleted(slot)) yield { node, slot };
        else this.report({ kind: 'stream.pass', id, isDeleted: isDeleted(slot) });
      }
    }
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
