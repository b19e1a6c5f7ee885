/**
 * A stream entry's ID is two unsigned 64-bit numbers: milliseconds, and a sequence number within
 * that millisecond. Held as one 128-bit number, IDs compare with `<`, and the next one is `+ 1n`.
 */
import { type Bytes, fromArray } from '../bytes.ts';

export type StreamId = bigint;

export const LARGEST_PART = 2n ** 64n - 1n;
export const LARGEST_ID = 2n ** 128n - 1n;
export const KEY_SIZE = 16;

export const makeId = (time: bigint, sequence: bigint): StreamId => (time << 64n) | sequence;
export const timeOf = (id: StreamId): bigint => id >> 64n;
export const sequenceOf = (id: StreamId): bigint => id & LARGEST_PART;
export const formatId = (id: StreamId): Bytes => `${timeOf(id)}-${sequenceOf(id)}`;

const keyBytes = new Uint8Array(KEY_SIZE);
const keyView = new DataView(keyBytes.buffer);

/** An ID as a radix tree's key. It is big-endian, so IDs that are close in time share a prefix. */
export function keyOf(id: StreamId): Bytes {
  keyView.setBigUint64(0, timeOf(id));
  keyView.setBigUint64(8, id);
  return fromArray(keyBytes);
}

export function idOfKey(key: Uint8Array): StreamId {
  keyBytes.set(key);
  return makeId(keyView.getBigUint64(0), keyView.getBigUint64(8));
}
