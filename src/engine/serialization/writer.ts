import { type Bytes, fromArray } from '../bytes.ts';
import { parseInt64 } from '../numbers/integer.ts';
import { crc64 } from './crc64.ts';
import { INTEGER_STRING, LENGTH_14, LENGTH_32, LENGTH_64, VERSION } from './format.ts';

/** No integer of 32 bits has a longer text. */
const LONGEST_INTEGER = 11;

/** Builds a payload from its parts. It never compresses. */
export class Writer {
  private bytes = new Uint8Array(64);
  private view = new DataView(this.bytes.buffer);
  private size = 0;

  byte(value: number): void {
    const offset = this.extend(1);
    this.bytes[offset] = value;
  }

  length(value: number): void {
    if (value < 2 ** 6) {
      this.byte(value);
    } else if (value < 2 ** 14) {
      this.byte(LENGTH_14 | (value >> 8));
      this.byte(value);
    } else {
      const width = value < 2 ** 32 ? 4 : 8;
      this.byte(width === 4 ? LENGTH_32 : LENGTH_64);
      for (let index = width - 1; index >= 0; index--) this.byte(value / 256 ** index);
    }
  }

  string(text: Bytes): void {
    const integer = text.length <= LONGEST_INTEGER ? parseInt64(text) : undefined;
    if (typeof integer === 'number' && integer === (integer | 0)) {
      const form = [2 ** 7, 2 ** 15, 2 ** 31].findIndex((top) => integer >= -top && integer < top);
      this.byte(INTEGER_STRING + form);
      for (let index = 0; index < 2 ** form; index++) this.byte(integer >> (8 * index));
      return;
    }
    this.length(text.length);
    const offset = this.extend(text.length);
    for (let index = 0; index < text.length; index++)
      this.bytes[offset + index] = text.charCodeAt(index);
  }

  blob(contents: Uint8Array): void {
    this.length(contents.length);
    const offset = this.extend(contents.length);
    this.bytes.set(contents, offset);
  }

  double(value: number): void {
    const offset = this.extend(8);
    this.view.setFloat64(offset, value, true);
  }

  word(value: number | bigint): void {
    const offset = this.extend(8);
    this.view.setBigUint64(offset, BigInt(value), true);
  }

  /** Adds the version and the checksum. */
  finish(): Bytes {
    this.byte(VERSION);
    this.byte(0);
    this.word(crc64(this.bytes.subarray(0, this.size)));
    return fromArray(this.bytes.subarray(0, this.size));
  }

  /** Makes room at the end, which may replace `bytes`, and tells where that room starts. */
  private extend(count: number): number {
    const offset = this.size;
    this.size += count;
    if (this.size > this.bytes.length) {
      const larger = new Uint8Array(Math.max(this.size + 64, 2 * this.bytes.length));
      larger.set(this.bytes);
      this.bytes = larger;
      this.view = new DataView(larger.buffer);
    }
    return offset;
  }
}
