/**
 * A timetable: names with deadlines, the soonest always at hand. It orders the fields of a large
 * hash, and the hashes of a database. Redis uses buckets of time for this; ours is a binary heap.
 *
 * Invariants: `heap[i]` is due no later than `heap[2i + 1]` and `heap[2i + 2]`, and every slot
 * knows its own index, so that it can be moved or removed without a search.
 */
import type { Bytes } from '../bytes.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { Dict } from './dict.ts';

interface Slot {
  readonly name: Bytes;
  readonly deadline: number;
  index: number;
}

export class Timetable {
  private readonly heap: Slot[] = [];
  private readonly slots: Dict<Slot>;

  constructor(private readonly runtime: Runtime) {
    this.slots = new Dict(runtime);
  }

  get size(): number {
    return this.heap.length;
  }

  get earliest(): number {
    return this.heap[0]?.deadline ?? Infinity;
  }

  /** The name that is due first. The timetable must not be empty. */
  get first(): Bytes {
    return this.heap[0].name;
  }

  /** Infinity for a name that has no deadline. It only looks. */
  get(name: Bytes): number {
    return this.slots.peek(name)?.value.deadline ?? Infinity;
  }

  /** A deadline of Infinity takes the name out. */
  set(name: Bytes, deadline: number): void {
    this.remove(name);
    if (deadline === Infinity) return;
    const slot = { name, deadline, index: this.size };
    this.slots.add(name, slot);
    this.runtime.journal.push(this.heap, slot);
    this.settle(slot, slot.index);
  }

  remove(name: Bytes): void {
    const slot = this.slots.remove(name)?.value;
    if (!slot) return;
    const { journal } = this.runtime;
    journal.save(this.heap, this.size - 1);
    journal.save(this.heap, 'length');
    const last = this.heap.pop()!;
    if (last !== slot) this.settle(last, slot.index);
  }

  /** Fills the gap at `index` with a slot, after moving the gap up or down to where that belongs. */
  private settle(slot: Slot, index: number): void {
    const { heap } = this;
    while (index > 0 && heap[(index - 1) >> 1].deadline > slot.deadline) {
      const parent = (index - 1) >> 1;
      this.place(heap[parent], index);
      index = parent;
    }
    for (let child = 2 * index + 1; child < heap.length; child = 2 * index + 1) {
      if (child + 1 < heap.length && heap[child + 1].deadline < heap[child].deadline) child += 1;
      if (heap[child].deadline >= slot.deadline) break;
      this.place(heap[child], index);
      index = child;
    }
    this.place(slot, index);
  }

  private place(slot: Slot, index: number): void {
    this.runtime.journal.set(this.heap, index, slot);
    this.runtime.journal.set(slot, 'index', index);
  }
}
