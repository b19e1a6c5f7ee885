/**
 * The dense encoding: six bits for every register, packed from the low end of each byte. Four
 * registers share three bytes, so half of them straddle two.
 *
 *     11000000 22221111 33333322
 */
import { HEADER_SIZE, REGISTER_BITS } from './hyperloglog-layout.ts';

const MASK = (1 << REGISTER_BITS) - 1;

export const firstByteOf = (register: number): number =>
  HEADER_SIZE + ((register * REGISTER_BITS) >> 3);
export const lastByteOf = (register: number): number =>
  HEADER_SIZE + (((register + 1) * REGISTER_BITS - 1) >> 3);
const shiftOf = (register: number): number => (register * REGISTER_BITS) & 7;

export function readDense(bytes: Uint8Array, register: number): number {
  const pair = bytes[firstByteOf(register)] | (bytes[lastByteOf(register)] << 8);
  return (pair >> shiftOf(register)) & MASK;
}

export function writeDense(bytes: Uint8Array, register: number, rank: number): void {
  const flipped = (readDense(bytes, register) ^ rank) << shiftOf(register);
  bytes[firstByteOf(register)] ^= flipped;
  bytes[lastByteOf(register)] ^= flipped >> 8;
}
