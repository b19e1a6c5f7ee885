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
  /** Among equal deadlines, the one that was set first is due first. */
  readonly turn: number;
  index: number;
}

const isSooner = (a: Slot, b: Slot): boolean => (a.deadline - b.deadline || a.turn - b.turn) < 0;

export class Timetable {
  turns = 0;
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
    if (deadline === this.get(name)) return;
    this.remove(name);
    if (deadline === Infinity) return;
    this.runtime.journal.save(this, 'turns');
    const slot = { name, deadline, turn: this.turns++, index: this.size };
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
    while (index > 0 && isSooner(slot, heap[(index - 1) >> 1])) {
      const parent = (index - 1) >> 1;
      this.place(heap[parent], index);
      index = parent;
    }
    for (let child = 2 * index + 1; child < heap.length; child = 2 * index + 1) {
      if (child + 1 < heap.length && isSooner(heap[child + 1], heap[child])) child += 1;
      if (isSooner(slot, heap[child])) break;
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
