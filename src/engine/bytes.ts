import { strFromU8, strToU8 } from 'fflate';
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

export function fromArray(array: Uint8Array): Bytes {
  if (array.length > LONGEST_READ)
    fail(
      'ERR Keyglass cannot read over 511 MB of a string at once. Use GETRANGE to read it in parts',
    );
  return strFromU8(array, true);
}

export const toArray = (bytes: Bytes): Uint8Array => strToU8(bytes, true);

/** The UTF-8 bytes of a text. */
export const fromText = (text: string): Bytes => fromArray(utf8Encoder.encode(text));
export const toText = (bytes: Bytes): string => utf8Decoder.decode(toArray(bytes));

/** As much as C's string functions see. */
export const untilNul = (bytes: Bytes): Bytes => bytes.split('\0', 1)[0];

export const hex = (byte: number): string => byte.toString(16).padStart(2, '0');

export function compareBytes(a: Bytes, b: Bytes): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}
