/**
 * An intset: a sorted array of integers, all of one width, in one run of bytes.
 *
 *   ┌─────────────┬─────────────┬───────┬───────┬───────┐
 *   │ width (u32) │ count (u32) │ value │ value │ value │
 *   └─────────────┴─────────────┴───────┴───────┴───────┘
 *
 * Invariants: values ascend with no repeats, so a binary search finds them. The width is 2, 4 or 8
 * bytes. One value that needs more widens them all, and removing it does not narrow them again.
 */
import type { Int64 } from '../numbers/integer.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { ByteBuffer } from './byte-buffer.ts';

export const HEADER_SIZE = 8;

function widthFor(value: Int64): number {
  if (value >= -(2 ** 15) && value < 2 ** 15) return 2;
  return value >= -(2 ** 31) && value < 2 ** 31 ? 4 : 8;
}

export class Intset extends ByteBuffer {
  constructor(runtime: Runtime) {
    super(runtime, HEADER_SIZE);
    this.bytes[0] = 2;
  }

  get width(): number {
    return this.bytes[0];
  }

  get count(): number {
    return this.readUnsigned(4, 4);
  }

  offsetOf(index: number): number {
    return HEADER_SIZE + index * this.width;
  }

  at(index: number, sought?: Int64): Int64 {
    const offset = this.offsetOf(index);
    this.runtime.tracer?.report(this, { kind: 'bytes.read', offset, size: this.width, sought });
    return this.readSigned(offset, this.width);
  }

  has(value: Int64): boolean {
    return this.search(value) >= 0;
  }

  add(value: Int64): boolean {
    const found = this.search(value);
    if (found >= 0) return false;
    if (widthFor(value) > this.width) this.widen(widthFor(value));

    const offset = this.offsetOf(~found);
    this.splice(offset, 0, this.width);
    this.writeInteger(offset, this.width, value);
    this.writeHeader(this.width, this.count + 1);
    return true;
  }

  remove(value: Int64): boolean {
    const index = this.search(value);
    if (index < 0) return false;
    this.splice(this.offsetOf(index), this.width, 0);
    this.writeHeader(this.width, this.count - 1);
    return true;
  }

  toArray(): Int64[] {
    return Array.from({ length: this.count }, (_, index) => this.at(index));
  }

  copy(): Intset {
    return new Intset(this.runtime).load(this.contents);
  }

  /** The value's index; or, when it is absent, `~index` of the place where it belongs. */
  private search(value: Int64): number {
    let low = 0;
    let high = this.count - 1;
    // A value too wide for the set lies beyond one of its ends.
    if (widthFor(value) > this.width) return value < 0 ? ~0 : ~this.count;
    // Both ends are tried first, which makes adding in order cheap.
    if (high < 0 || value > this.at(high, value)) return ~this.count;
    if (value < this.at(low, value)) return ~0;

    while (low <= high) {
      const middle = (low + high) >>> 1;
      const candidate = this.at(middle, value);
      if (candidate === value) return middle;
      if (candidate < value) low = middle + 1;
      else high = middle - 1;
    }
    return ~low;
  }

  private widen(width: number): void {
    const values = this.toArray();
    const from = this.width;
    this.splice(HEADER_SIZE, values.length * from, values.length * width);
    this.writeHeader(width, values.length);
    values.forEach((value, index) => this.writeInteger(this.offsetOf(index), width, value));
    this.runtime.tracer?.report(this, { kind: 'intset.widen', from, to: width });
  }

  private writeHeader(width: number, count: number): void {
    this.overwrite(0, HEADER_SIZE);
    this.writeInteger(0, 4, width);
    this.writeInteger(4, 4, count);
    this.runtime.tracer?.report(this, { kind: 'bytes.header' });
  }
}
