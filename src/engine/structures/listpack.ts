/**
 * A listpack: a list of strings and integers packed into one run of bytes, with no pointers.
 *
 *   ┌─────────────┬───────────┬───────┬───────┬────┐      ┌─────┬──────┬─────────┐
 *   │ total (u32) │ count(u16)│ entry │ entry │ FF │      │ tag │ data │ backlen │
 *   └─────────────┴───────────┴───────┴───────┴────┘      └─────┴──────┴─────────┘
 *
 * The tag tells how long the entry is, which is how a reader steps forward. The backlen repeats
 * that length at the entry's far end, which is how a reader steps backward.
 *
 *   0xxxxxxx            integer 0–127          10xxxxxx            string up to 63 bytes
 *   110xxxxx xxxxxxxx   13-bit integer         1110xxxx xxxxxxxx   string up to 4,095 bytes
 *   F1, F2, F3, F4      16, 24, 32, 64 bits    F0 + u32            longer string
 *
 * Invariants: the header matches the content, and text that reads as an integer is always stored
 * as one, in its smallest form. An entry is named by its offset, which any edit before it shifts.
 */
import type { Bytes } from '../bytes.ts';
import { type Int64, parseInt64 } from '../numbers/integer.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { ByteBuffer } from './byte-buffer.ts';

export const HEADER_SIZE = 6;
export const EMPTY_SIZE = HEADER_SIZE + 1;
/** What `find` answers when nothing matches. */
export const NOT_FOUND = -1;

/** An integer may be given as one, which spares printing it and reading it again. */
export type Element = Bytes | Int64;

const TERMINATOR = 0xff;
/** A count this large does not fit the header, and has to be found by walking. */
const UNKNOWN_COUNT = 0xffff;

const STRING_6 = 0x80;
const INTEGER_13 = 0xc0;
const STRING_12 = 0xe0;
const STRING_32 = 0xf0;
/** The data widths of the tags F1 to F4. */
const INTEGER_WIDTHS = [2, 3, 4, 8];

const isStringTag = (tag: number): boolean =>
  (tag >= STRING_6 && tag < INTEGER_13) || (tag >= STRING_12 && tag <= STRING_32);

/** Tag and data together. */
function integerSize(value: Int64): number {
  if (value >= 0 && value <= 127) return 1;
  if (value >= -(2 ** 12) && value < 2 ** 12) return 2;
  if (value >= -(2 ** 15) && value < 2 ** 15) return 3;
  if (value >= -(2 ** 23) && value < 2 ** 23) return 4;
  if (value >= -(2 ** 31) && value < 2 ** 31) return 5;
  return 9;
}

function stringTagSize(length: number): number {
  if (length < 64) return 1;
  return length < 4096 ? 2 : 5;
}

/** The backlen holds seven bits in each byte. */
export function backlenSize(bodySize: number): number {
  let size = 1;
  while (bodySize >= 128) {
    bodySize >>>= 7;
    size += 1;
  }
  return size;
}

export class Listpack extends ByteBuffer {
  constructor(runtime: Runtime) {
    super(runtime, EMPTY_SIZE);
    this.bytes[0] = EMPTY_SIZE;
    this.bytes[HEADER_SIZE] = TERMINATOR;
  }

  /** The offset of the first entry. It equals `end` when there is none. */
  get first(): number {
    return HEADER_SIZE;
  }

  /** The offset of the terminator. */
  get end(): number {
    return this.size - 1;
  }

  get count(): number {
    const stored = this.storedCount;
    if (stored !== UNKNOWN_COUNT) return stored;
    let count = 0;
    for (let offset = this.first; offset < this.end; offset = this.next(offset)) count += 1;
    return count;
  }

  next(offset: number): number {
    // Small integers and short strings are the commonest by far, and their backlen is one byte.
    const tag = this.bytes[offset];
    if (tag < INTEGER_13) return offset + 2 + (tag < STRING_6 ? 0 : tag & 0x3f);
    const bodySize = this.bodySize(offset);
    return offset + bodySize + backlenSize(bodySize);
  }

  /** Reads the backlen that ends just before `offset`, last byte first. */
  previous(offset: number): number {
    let bodySize = 0;
    let shift = 0;
    let byte: number;
    do {
      byte = this.bytes[--offset];
      bodySize |= (byte & 0x7f) << shift;
      shift += 7;
    } while (byte & 0x80);
    return offset - bodySize;
  }

  /** The offset of the entry with this index, walking from the nearer end. */
  seek(index: number): number {
    const count = this.count;
    if (index <= count / 2) {
      let offset = this.first;
      for (let passed = 0; passed < index; passed++) {
        this.reportRead(offset);
        offset = this.next(offset);
      }
      return offset;
    }
    let offset = this.end;
    for (let passed = count; passed > index; passed--) {
      if (offset !== this.end) this.reportRead(offset);
      offset = this.previous(offset);
    }
    return offset;
  }

  isString(offset: number): boolean {
    return isStringTag(this.bytes[offset]);
  }

  /** The bytes that say what the entry is. A 13-bit integer's low byte counts as its data. */
  tagSize(offset: number): number {
    const tag = this.bytes[offset];
    if (tag < STRING_12 || tag > STRING_32) return 1;
    return tag === STRING_32 ? 5 : 2;
  }

  /** Tag and data together: the number that the backlen holds. */
  bodySize(offset: number): number {
    const tag = this.bytes[offset];
    if (tag < STRING_6) return 1;
    if (tag < INTEGER_13) return 1 + (tag & 0x3f);
    if (tag < STRING_12) return 2;
    if (tag < STRING_32) return 2 + (((tag & 0x0f) << 8) | this.bytes[offset + 1]);
    if (tag === STRING_32) return 5 + this.readUnsigned(offset + 1, 4);
    return 1 + INTEGER_WIDTHS[tag - STRING_32 - 1];
  }

  /** The entry as it is stored: text or an integer. */
  read(offset: number): Bytes | Int64 {
    this.reportRead(offset);
    const tag = this.bytes[offset];
    if (!isStringTag(tag)) return this.readEntryInteger(offset);
    if (tag < INTEGER_13) return this.readText(offset + 1, tag & 0x3f);
    const tagSize = this.tagSize(offset);
    return this.readText(offset + tagSize, this.bodySize(offset) - tagSize);
  }

  get(offset: number): Bytes {
    const stored = this.read(offset);
    return typeof stored === 'string' ? stored : `${stored}`;
  }

  /** The first entry equal to `element`. With a stride of 2, only the first of each pair is compared. */
  find(element: Bytes, stride = 1): number {
    const { bytes, end } = this;
    const integer = parseInt64(element);
    // A short string's tag is its length, so most entries are ruled out by their first byte.
    const shortTag = integer === undefined && element.length < 64 ? STRING_6 | element.length : 0;
    let offset = this.first;
    while (offset < end) {
      this.reportRead(offset);
      const tag = bytes[offset];
      const isEqual =
        tag >= STRING_6 && tag < INTEGER_13 && shortTag !== 0
          ? tag === shortTag && this.holdsText(offset + 1, element)
          : this.equals(offset, element, integer);
      if (isEqual) return offset;
      for (let skipped = 0; skipped < stride; skipped++) offset = this.next(offset);
    }
    return NOT_FOUND;
  }

  /** Puts an entry before the one at `offset`. */
  insert(offset: number, element: Element): void {
    this.write(offset, 0, element);
    this.updateHeader(1);
  }

  append(element: Element): void {
    this.insert(this.end, element);
  }

  replace(offset: number, element: Element): void {
    this.write(offset, this.next(offset) - offset, element);
    this.updateHeader(0);
  }

  /** Afterwards `offset` names the entry that followed the removed ones. */
  remove(offset: number, count = 1): void {
    let stop = offset;
    for (let passed = 0; passed < count; passed++) stop = this.next(stop);
    this.splice(offset, stop - offset, 0);
    this.updateHeader(-count);
  }

  /** Adds all the entries of another listpack at the end. */
  concatenate(other: Listpack): void {
    const offset = this.end;
    this.splice(offset, 0, other.size - EMPTY_SIZE);
    this.bytes.set(other.bytes.subarray(other.first, other.end), offset);
    this.updateHeader(other.count);
  }

  toArray(): Bytes[] {
    const elements: Bytes[] = [];
    for (let offset = this.first; offset < this.end; offset = this.next(offset))
      elements.push(this.get(offset));
    return elements;
  }

  copy(): Listpack {
    return new Listpack(this.runtime).load(this.contents);
  }

  private get storedCount(): number {
    return this.bytes[4] | (this.bytes[5] << 8);
  }

  private reportRead(offset: number): void {
    this.runtime.tracer?.report(this, {
      kind: 'bytes.read',
      offset,
      size: this.next(offset) - offset,
    });
  }

  private equals(offset: number, text: Bytes, integer: Int64 | undefined): boolean {
    if (!this.isString(offset))
      return integer !== undefined && this.readEntryInteger(offset) === integer;
    const tagSize = this.tagSize(offset);
    return (
      this.bodySize(offset) - tagSize === text.length && this.holdsText(offset + tagSize, text)
    );
  }

  private readEntryInteger(offset: number): Int64 {
    const tag = this.bytes[offset];
    if (tag < STRING_6) return tag;
    if (tag > STRING_32) return this.readSigned(offset + 1, this.bodySize(offset) - 1);
    const unsigned = ((tag & 0x1f) << 8) | this.bytes[offset + 1];
    return unsigned < 2 ** 12 ? unsigned : unsigned - 2 ** 13;
  }

  private write(offset: number, replacedSize: number, element: Element): void {
    const stored = typeof element === 'string' ? (parseInt64(element) ?? element) : element;
    const isText = typeof stored === 'string';
    const bodySize = isText ? stringTagSize(stored.length) + stored.length : integerSize(stored);
    this.splice(offset, replacedSize, bodySize + backlenSize(bodySize));
    if (isText) this.writeEntryString(offset, stored);
    else this.writeEntryInteger(offset, stored, bodySize);
    this.writeBacklen(offset + bodySize, bodySize);
  }

  private writeEntryString(offset: number, text: Bytes): void {
    const tagSize = stringTagSize(text.length);
    if (tagSize === 1) {
      this.bytes[offset] = STRING_6 | text.length;
    } else if (tagSize === 2) {
      this.bytes[offset] = STRING_12 | (text.length >> 8);
      this.bytes[offset + 1] = text.length & 0xff;
    } else {
      this.bytes[offset] = STRING_32;
      this.writeInteger(offset + 1, 4, text.length);
    }
    this.writeText(offset + tagSize, text);
  }

  private writeEntryInteger(offset: number, value: Int64, bodySize: number): void {
    if (bodySize === 1) {
      this.bytes[offset] = Number(value);
    } else if (bodySize === 2) {
      this.bytes[offset] = INTEGER_13 | ((Number(value) >> 8) & 0x1f);
      this.bytes[offset + 1] = Number(value) & 0xff;
    } else {
      this.bytes[offset] = STRING_32 + 1 + INTEGER_WIDTHS.indexOf(bodySize - 1);
      this.writeInteger(offset + 1, bodySize - 1, value);
    }
  }

  /** Highest bits first. The top bit of a byte means "there is more to my left". */
  private writeBacklen(offset: number, bodySize: number): void {
    for (let index = backlenSize(bodySize) - 1; index >= 0; index--) {
      this.bytes[offset + index] = (bodySize & 0x7f) | (index > 0 ? 0x80 : 0);
      bodySize >>>= 7;
    }
  }

  private updateHeader(added: number): void {
    const stored = this.storedCount;
    // Once the count is unknown only a removal can make it fit again, so only then is it worth a walk.
    const count = stored === UNKNOWN_COUNT && added < 0 ? this.count : stored + added;
    this.overwrite(0, HEADER_SIZE);
    this.writeUnsigned(0, 4, this.size);
    this.writeUnsigned(4, 2, Math.min(count, UNKNOWN_COUNT));
    this.runtime.tracer?.report(this, { kind: 'bytes.header' });
  }
}
