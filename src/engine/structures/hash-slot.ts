/**
 * Where a cluster keeps a key: in slot CRC16(name) mod 16,384. If the name has a hash tag, which is
 * whatever stands between its first `{` and the next `}`, only the tag is hashed. An empty tag is none.
 */
import type { Bytes } from '../bytes.ts';

export const SLOT_COUNT = 16_384;

/** XMODEM's: x¹⁶ + x¹² + x⁵ + 1. */
const POLYNOMIAL = 0x1021;

/** What dividing by the polynomial leaves of each byte, so that a byte takes one step and not eight. */
const REMAINDERS = Uint16Array.from({ length: 256 }, (_, byte) => {
  let remainder = byte << 8;
  for (let bit = 0; bit < 8; bit++)
    remainder = remainder & 0x8000 ? (remainder << 1) ^ POLYNOMIAL : remainder << 1;
  return remainder;
});

export function crc16(bytes: Bytes): number {
  let crc = 0;
  for (let index = 0; index < bytes.length; index++)
    crc = ((crc << 8) & 0xffff) ^ REMAINDERS[(crc >> 8) ^ bytes.charCodeAt(index)];
  return crc;
}

/** Where the tag starts and ends, without its braces. */
export function tagSpan(key: Bytes): [start: number, end: number] | undefined {
  const start = key.indexOf('{') + 1;
  const end = start === 0 ? -1 : key.indexOf('}', start);
  return end > start ? [start, end] : undefined;
}

export function hashedPart(key: Bytes): Bytes {
  const span = tagSpan(key);
  return span ? key.slice(...span) : key;
}

export const slotOf = (key: Bytes): number => crc16(hashedPart(key)) % SLOT_COUNT;

/** The slot of every key that a pattern can match, if no wildcard comes before the end of its tag. */
export function slotOfPattern(pattern: Bytes): number | undefined {
  const decisive = pattern.slice(0, tagSpan(pattern)?.[1]);
  return /[*?[\\]/.test(decisive) ? undefined : slotOf(pattern);
}
