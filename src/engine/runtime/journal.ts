/**
 * The journal lets the whole engine move backwards and forwards in time.
 *
 * Code that is about to overwrite something says so first: `journal.save(node, 'next')`. The
 * journal keeps the old content. To pass an entry in either direction it *swaps* the kept content
 * with the current one, so the same entry serves undo and redo.
 *
 * The rule for the rest of the engine: every write to something that existed before the current
 * step is preceded by a `save`. Maps and Sets can't be saved; use a Dict, or replace a whole array.
 *
 * The journal is bounded. When it is full it forgets its older half; `reaches` tells whether a
 * position can still be visited.
 */

type Slots = Record<PropertyKey, unknown>;

type Entry =
  | { kind: 'slot'; target: Slots; key: PropertyKey; content: unknown }
  | { kind: 'bytes'; target: Uint8Array; start: number; content: Uint8Array };

/** An entry costs about this many bytes, besides any byte range that it keeps. */
const ENTRY_BYTES = 64;
const DEFAULT_CAPACITY_BYTES = 64 * 1024 * 1024;

const weigh = (entry: Entry): number =>
  ENTRY_BYTES + (entry.kind === 'bytes' ? entry.content.length : 0);

const FEW_BYTES = 128;
/** More bytes are swapped through this, since making a new array for each entry is slow. */
const SPARE = new Uint8Array(16_384);

function swap(entry: Entry): void {
  if (entry.kind === 'slot') {
    const current = entry.target[entry.key];
    entry.target[entry.key] = entry.content;
    entry.content = current;
  } else if (entry.content.length <= FEW_BYTES) {
    const { target, start, content } = entry;
    for (let index = 0; index < content.length; index++) {
      const current = target[start + index];
      target[start + index] = content[index];
      content[index] = current;
    }
  } else {
    const { target, start, content } = entry;
    for (let done = 0; done < content.length; done += SPARE.length) {
      const length = Math.min(SPARE.length, content.length - done);
      SPARE.set(target.subarray(start + done, start + done + length));
      target.set(content.subarray(done, done + length), start + done);
      content.set(SPARE.subarray(0, length), done);
    }
  }
}

export class Journal {
  private recording = false;
  private entries: Entry[] = [];
  /** How many of `entries` are in force. The rest were undone and can be redone. */
  private applied = 0;
  private forgotten = 0;
  private weight = 0;

  constructor(public capacityBytes = DEFAULT_CAPACITY_BYTES) {}

  /** Names the present state. */
  get position(): number {
    return this.forgotten + this.applied;
  }

  start(): void {
    if (this.recording) return;
    this.recording = true;
    // Positions handed out while nothing was recorded must not name this state.
    this.forgotten += 1;
  }

  /** Stops recording, which makes every earlier position unreachable. */
  stop(): void {
    this.recording = false;
    this.forgotten += this.entries.length + 1;
    this.entries = [];
    this.applied = 0;
    this.weight = 0;
  }

  /** Call before writing `target[key]`. Works on objects, arrays and typed arrays. */
  save<T extends object>(target: T, key: keyof T): void {
    if (!this.recording) return;
    this.record({ kind: 'slot', target: target as Slots, key, content: target[key] });
  }

  /** Call before writing anywhere in `target[start..end)`. */
  saveBytes(target: Uint8Array, start: number, end: number): void {
    if (!this.recording) return;
    this.record({ kind: 'bytes', target, start, content: target.slice(start, end) });
  }

  /** Saves and writes in one call, for code that is not on a hot path. */
  set<T extends object, K extends keyof T>(target: T, key: K, content: T[K]): void {
    this.save(target, key);
    target[key] = content;
  }

  push<T>(array: T[], item: T): void {
    this.save(array, 'length');
    this.save(array, array.length);
    array.push(item);
  }

  reaches(position: number): boolean {
    const last = this.forgotten + this.entries.length;
    return this.recording && position >= this.forgotten && position <= last;
  }

  moveTo(position: number): void {
    if (!this.reaches(position)) throw new RangeError(`The journal has no position ${position}`);
    while (this.position > position) swap(this.entries[--this.applied]);
    while (this.position < position) swap(this.entries[this.applied++]);
  }

  /** Runs something from the present state and takes it back, keeping all that could be redone. */
  aside<Result>(run: () => Result): Result {
    const { recording, entries, applied, weight } = this;
    // Starting from no weight at all, it is never full, and so forgets nothing.
    Object.assign(this, { recording: true, entries: [], applied: 0, weight: -Infinity });
    try {
      return run();
    } finally {
      this.moveTo(this.forgotten);
      Object.assign(this, { recording, entries, applied, weight });
    }
  }

  private record(entry: Entry): void {
    // A write after an undo starts a new future.
    if (this.applied < this.entries.length) {
      for (const undone of this.entries.splice(this.applied)) this.weight -= weigh(undone);
    }
    this.entries.push(entry);
    this.applied += 1;
    this.weight += weigh(entry);
    if (this.weight > this.capacityBytes) this.forgetOlderHalf();
  }

  private forgetOlderHalf(): void {
    let count = 0;
    while (this.weight > this.capacityBytes / 2) this.weight -= weigh(this.entries[count++]);
    this.entries = this.entries.slice(count);
    this.applied -= count;
    this.forgotten += count;
  }
}
