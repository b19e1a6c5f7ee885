import { type Bytes, fromArray, toArray } from '../bytes.ts';
import { firstRoom, roomAfterGrowth } from '../memory/allocator.ts';
import { type Int64, parseInt64 } from '../numbers/integer.ts';
import { xxh3 } from '../numbers/xxh3.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { byteOf, readBit, readField } from '../structures/bits.ts';
import { ByteBuffer } from '../structures/byte-buffer.ts';

/** Key and value share one allocation while their lengths add up to no more than this. */
export const EMBEDDED_LIMIT = 41;

/** In bytes: Redis's `proto-max-bulk-len`. */
export const LONGEST_STRING = 512 * 1024 * 1024;

export type StringEncoding = 'int' | 'embstr' | 'raw';

/**
 * A string is an integer (`int`), text allocated together with its key (`embstr`), or text in an
 * allocation of its own (`raw`). Only a raw string is edited in place, so any edit makes it raw.
 */
export class StringValue {
  readonly type = 'string';
  /** Once it has grown, the length that Redis would have room for. */
  room: number | undefined = undefined;

  constructor(
    public encoding: StringEncoding,
    /** Raw text stays an immutable string until its first edit, when it moves into a buffer. */
    public content: Int64 | Bytes | ByteBuffer,
  ) {}

  /** Picks the smallest encoding, as SET does. */
  static encode(key: Bytes, text: Bytes): StringValue {
    const integer = parseInt64(text);
    return integer === undefined ? StringValue.text(key, text) : new StringValue('int', integer);
  }

  /** Keeps the text as text, even if it reads as an integer. */
  static text(key: Bytes, text: Bytes): StringValue {
    return new StringValue(key.length + text.length <= EMBEDDED_LIMIT ? 'embstr' : 'raw', text);
  }

  /** In bytes. */
  get size(): number {
    return this.content instanceof ByteBuffer ? this.content.size : this.get().length;
  }

  get(): Bytes {
    const { content } = this;
    return content instanceof ByteBuffer ? content.readText(0, content.size) : String(content);
  }

  integer(): Int64 | undefined {
    const { content } = this;
    return typeof content === 'number' || typeof content === 'bigint'
      ? content
      : parseInt64(this.get());
  }

  /** The bytes from `start` up to `end`, for reading only. */
  bytes(start = 0, end = Infinity): Uint8Array {
    const { content } = this;
    return content instanceof ByteBuffer
      ? content.bytes.subarray(Math.min(start, content.size), Math.min(end, content.size))
      : toArray(this.get().slice(start, end));
  }

  digest(): Bytes {
    return xxh3(this.bytes()).toString(16).padStart(16, '0');
  }

  read(runtime: Runtime, start: number, end: number): Bytes {
    runtime.tracer?.report(this, { kind: 'bits.read', first: 8 * start, last: 8 * end - 1 });
    return fromArray(this.bytes(start, end));
  }

  /** A bit past the end reads as 0. */
  readBit(runtime: Runtime, offset: number): number {
    const { content } = this;
    runtime.tracer?.report(this, { kind: 'bits.read', first: offset, last: offset });
    if (byteOf(offset) >= this.size) return 0;
    return readBit(content instanceof ByteBuffer ? content.bytes : this.bytes(), offset);
  }

  /** Bits past the end read as 0. */
  readBits(runtime: Runtime, first: number, width: number): bigint {
    const last = first + width - 1;
    runtime.tracer?.report(this, { kind: 'bits.read', first, last });
    return readField(this.bytes(byteOf(first), byteOf(last) + 1), first % 8, width);
  }

  write(runtime: Runtime, offset: number, text: Bytes): void {
    const end = offset + text.length;
    const buffer = this.edit(runtime, end);
    buffer.overwrite(offset, text.length);
    buffer.writeText(offset, text);
    runtime.tracer?.report(this, { kind: 'bits.write', first: 8 * offset, last: 8 * end - 1 });
  }

  /** The buffer to edit, padded with zero bytes to at least `size`. */
  edit(runtime: Runtime, size = 0): ByteBuffer {
    if (!(this.content instanceof ByteBuffer)) {
      const buffer = new ByteBuffer(runtime).load(this.bytes());
      runtime.journal.save(this, 'encoding');
      runtime.journal.save(this, 'content');
      this.encoding = 'raw';
      this.content = buffer;
    }
    const buffer = this.content;
    const oldSize = buffer.size;
    if (size > oldSize) {
      runtime.journal.save(this, 'room');
      this.room = roomAfterGrowth(this.room ?? firstRoom(oldSize), size);
      buffer.splice(oldSize, 0, size - oldSize);
      buffer.bytes.fill(0, oldSize, size);
    }
    return buffer;
  }
}

/** A string that was made by a bit command. It differs only in the picture that it opens in. */
export class BitmapValue extends StringValue {
  constructor(buffer: ByteBuffer) {
    super('raw', buffer);
  }
}

/** Likewise for one that was made by a HyperLogLog command. */
export class HyperLogLogValue extends StringValue {}
