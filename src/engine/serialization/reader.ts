import { type Bytes, fromArray, toArray } from '../bytes.ts';
import { fail } from '../errors.ts';
import { COMPRESSED_STRING, INTEGER_STRING, LENGTH_14, LENGTH_32, LENGTH_64 } from './format.ts';

/** The longest string that Redis holds. */
const LONGEST_STRING = 512 * 1024 * 1024;
/** Three compressed bytes give 264 at most. */
const GREATEST_EXPANSION = 88;

export const damaged = (): never => fail('ERR Bad data format');

export function check(condition: boolean): asserts condition {
  if (!condition) damaged();
}

/** A cursor over bytes that no one has vouched for. Reading past their end refuses the payload. */
export class Reader {
  offset = 0;

  constructor(readonly bytes: Uint8Array) {}

  get remaining(): number {
    return this.bytes.length - this.offset;
  }

  peek(): number {
    return this.bytes[this.offset] ?? damaged();
  }

  byte(): number {
    check(this.remaining > 0);
    return this.bytes[this.offset++];
  }

  take(count: number): Uint8Array {
    check(count <= this.remaining);
    return this.bytes.subarray(this.offset, (this.offset += count));
  }

  text(length: number): Bytes {
    return fromArray(this.take(length));
  }

  /** Beyond 2⁵³ it is rounded, which leaves it just as absurd. */
  unsigned(width: number): number {
    return this.take(width).reduceRight((value, byte) => value * 256 + byte, 0);
  }

  bigEndian(width: number): number {
    return this.take(width).reduce((value, byte) => value * 256 + byte, 0);
  }

  /** A signed integer, as the text that it stands for. */
  integer(width: number): Bytes {
    const bits = this.take(width).reduceRight((value, byte) => (value << 8n) | BigInt(byte), 0n);
    return String(BigInt.asIntN(8 * width, bits));
  }

  double(): number {
    return new DataView(this.take(8).slice().buffer).getFloat64(0, true);
  }

  length(): number {
    const first = this.byte();
    if (first < LENGTH_14) return first;
    if (first < LENGTH_32) return (first - LENGTH_14) * 256 + this.byte();
    check(first <= LENGTH_64);
    return this.bigEndian(first === LENGTH_32 ? 4 : 8);
  }

  /** How many elements follow. Each takes a byte at least, and no collection is empty. */
  count(): number {
    const count = this.length();
    check(count > 0 && count <= this.remaining);
    return count;
  }

  blob(): Uint8Array {
    if (this.peek() < INTEGER_STRING) return this.take(this.length());
    const marker = this.byte();
    if (marker < COMPRESSED_STRING) return toArray(this.integer(2 ** (marker - INTEGER_STRING)));
    check(marker === COMPRESSED_STRING);
    const compressedSize = this.length();
    const size = this.length();
    return decompress(new Reader(this.take(compressedSize)), size);
  }

  string(): Bytes {
    return fromArray(this.blob());
  }
}

/**
 * LZF. A control byte `000nnnnn` starts n + 1 literal bytes. Any other, `lllddddd`, repeats l + 2
 * bytes of earlier output: one more byte adds to l if that is 7, and the next completes the distance.
 */
function decompress(input: Reader, size: number): Uint8Array {
  check(size <= Math.min(input.remaining * GREATEST_EXPANSION, LONGEST_STRING));
  const output = new Uint8Array(size);
  let filled = 0;
  while (input.remaining > 0) {
    const control = input.byte();
    const run = control >> 5;
    const length = run === 0 ? control + 1 : run + 2 + (run === 7 ? input.byte() : 0);
    const end = filled + length;
    check(end <= size);
    if (run === 0) {
      output.set(input.take(length), filled);
      filled = end;
    } else {
      const distance = (control & 0x1f) * 256 + input.byte() + 1;
      check(distance <= filled);
      // Byte by byte, since a run may repeat what it has just written.
      for (; filled < end; filled++) output[filled] = output[filled - distance];
    }
  }
  check(filled === size);
  return output;
}
