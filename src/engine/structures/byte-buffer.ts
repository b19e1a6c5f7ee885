import { type Bytes, fromArray } from '../bytes.ts';
import type { Int64 } from '../numbers/integer.ts';
import type { Runtime } from '../runtime/runtime.ts';

/** The widest integer, in bytes, that a `number` always holds exactly. */
const EXACT_WIDTH = 6;

/**
 * One contiguous, growable run of bytes: the memory under a listpack, an intset or a raw string.
 * Writers first call `splice` or `overwrite`, which save the range to the journal, and then fill it.
 */
export class ByteBuffer {
  /** May be longer than `size`. The spare room holds leftovers. */
  bytes: Uint8Array;

  constructor(
    protected readonly runtime: Runtime,
    public size = 0,
  ) {
    this.bytes = new Uint8Array(size);
  }

  /** The bytes in use. This is a view, not a copy. */
  get contents(): Uint8Array {
    return this.bytes.subarray(0, this.size);
  }

  /** Replaces `removed` bytes at `offset` by room for `inserted` bytes, shifting all that follows. */
  splice(offset: number, removed: number, inserted: number): void {
    const { journal, tracer } = this.runtime;
    const newSize = this.size - removed + inserted;
    if (newSize > this.bytes.length) this.grow(newSize);

    if (removed === inserted) {
      this.overwrite(offset, inserted);
    } else {
      this.overwrite(offset, Math.max(this.size, newSize) - offset);
      this.shift(offset + removed, offset + inserted);
      journal.save(this, 'size');
      this.size = newSize;
    }
    tracer?.report(this, { kind: 'bytes.splice', offset, removed, inserted });
  }

  overwrite(offset: number, size: number): void {
    this.runtime.journal.saveBytes(this.bytes, offset, offset + size);
  }

  /** Takes over bytes that are known to be well formed, such as those of a copied value. */
  load(contents: Uint8Array): this {
    this.runtime.journal.set<ByteBuffer, 'bytes'>(this, 'bytes', contents.slice());
    this.runtime.journal.set<ByteBuffer, 'size'>(this, 'size', contents.length);
    return this;
  }

  readText(offset: number, length: number): Bytes {
    return fromArray(this.bytes, offset, offset + length);
  }

  writeText(offset: number, text: Bytes): void {
    for (let index = 0; index < text.length; index++)
      this.bytes[offset + index] = text.charCodeAt(index);
  }

  holdsText(offset: number, text: Bytes): boolean {
    // Neighbouring keys tend to share a prefix, so a difference shows sooner from the end.
    for (let index = text.length - 1; index >= 0; index--) {
      if (this.bytes[offset + index] !== text.charCodeAt(index)) return false;
    }
    return true;
  }

  /** Little-endian, as are all the integers here. */
  readUnsigned(offset: number, width: number): number {
    let value = 0;
    for (let index = width - 1; index >= 0; index--)
      value = value * 256 + this.bytes[offset + index];
    return value;
  }

  readSigned(offset: number, width: number): Int64 {
    if (width > EXACT_WIDTH) {
      const value = this.readWord(offset + 4) * 2 ** 32 + (this.readWord(offset) >>> 0);
      return Number.isSafeInteger(value)
        ? value
        : new DataView(this.bytes.buffer).getBigInt64(offset, true);
    }
    const unsigned = this.readUnsigned(offset, width);
    const isNegative = this.bytes[offset + width - 1] >= 0x80;
    return isNegative ? unsigned - 2 ** (8 * width) : unsigned;
  }

  /** The lowest bytes of a number, up to four. */
  writeUnsigned(offset: number, width: number, value: number): void {
    const { bytes } = this;
    for (let index = 0; index < width; index++) bytes[offset + index] = value >>> (8 * index);
  }

  writeInteger(offset: number, width: number, value: Int64): void {
    if (typeof value === 'bigint') {
      new DataView(this.bytes.buffer).setBigInt64(offset, value, true);
      return;
    }
    this.writeUnsigned(offset, Math.min(width, 4), value);
    if (width > 4) this.writeUnsigned(offset + 4, width - 4, Math.floor(value / 2 ** 32));
  }

  /** Four bytes, as a signed number. */
  private readWord(offset: number): number {
    const { bytes } = this;
    return (
      bytes[offset] |
      (bytes[offset + 1] << 8) |
      (bytes[offset + 2] << 16) |
      (bytes[offset + 3] << 24)
    );
  }

  /** Moves the bytes from `from` to the end. An append moves one, too few to be worth a call. */
  private shift(from: number, to: number): void {
    if (from === this.size - 1) this.bytes[to] = this.bytes[from];
    else this.bytes.copyWithin(to, from, this.size);
  }

  private grow(needed: number): void {
    const larger = new Uint8Array(Math.max(needed, this.bytes.length * 2, 32));
    larger.set(this.bytes);
    this.runtime.journal.save(this, 'bytes');
    this.bytes = larger;
  }
}
