import { fail } from './errors.ts';

/**
 * Keys and values are bytes, held as a string with one char (0–255) for each byte. Such a string
 * compares in Redis's order with `<`, and its `length` is the length that Redis reports.
 */
export type Bytes = string;

const utf8Decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const utf8Encoder = new TextEncoder();

/** JavaScript's strings end just short of the 512 MB that Redis allows, and a reply needs a frame. */
const LONGEST_READ = 511 * 1024 * 1024;
/** A call takes only so many arguments. */
const CODES_AT_ONCE = 16_384;
/** An argument list for each short length. Filling one is several times faster than making a view. */
const SHORT_LISTS = Array.from({ length: 65 }, (_, length) => Array.from({ length }, () => 0));

const fromCodes = (codes: ArrayLike<number>): Bytes =>
  String.fromCharCode.apply(null, codes as number[]);

export function fromArray(array: Uint8Array, start = 0, end = array.length): Bytes {
  if (end - start < SHORT_LISTS.length) {
    const codes = SHORT_LISTS[end - start];
    for (let index = 0; index < codes.length; index++) codes[index] = array[start + index];
    return fromCodes(codes);
  }
  if (end - start > LONGEST_READ)
    fail(
      'ERR Keyglass cannot read over 511 MB of a string at once. Use GETRANGE to read it in parts',
    );
  let bytes = '';
  for (; start < end; start += CODES_AT_ONCE)
    bytes += fromCodes(array.subarray(start, Math.min(start + CODES_AT_ONCE, end)));
  return bytes;
}

export function toArray(bytes: Bytes): Uint8Array {
  const array = new Uint8Array(bytes.length);
  for (let index = 0; index < bytes.length; index++) array[index] = bytes.charCodeAt(index);
  return array;
}

/** The UTF-8 bytes of a text. */
export const fromText = (text: string): Bytes => fromArray(utf8Encoder.encode(text));
export const toText = (bytes: Bytes): string => utf8Decoder.decode(toArray(bytes));

/** As much as C's string functions see. */
export const untilNul = (bytes: Bytes): Bytes =>
  bytes.includes('\0') ? bytes.slice(0, bytes.indexOf('\0')) : bytes;

export const hex = (byte: number): string => byte.toString(16).padStart(2, '0');

export function compareBytes(a: Bytes, b: Bytes): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}
