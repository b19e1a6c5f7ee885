/**
 * The sparse encoding, for while most registers are 0: runs of equal registers, an opcode for each.
 *
 *     ZERO    00llllll             1 to 64 registers that hold 0
 *     XZERO   01llllll llllllll    1 to 16,384 registers that hold 0
 *     VAL     1rrrrrll             1 to 4 registers that hold a rank from 1 to 32
 *
 * Lengths and ranks are stored less one. The runs add up to exactly 16,384, so an empty HyperLogLog
 * is a single XZERO. There is no index: a register is found by adding lengths from the start.
 */
import type { ByteBuffer } from './byte-buffer.ts';
import { HEADER_SIZE } from './hyperloglog-layout.ts';

export const HIGHEST_SPARSE_RANK = 32;
/** An XZERO can turn into XZERO, VAL, XZERO. */
export const MOST_GROWTH = 3;
const VAL = { tag: 0x80, longest: 4 };
const XZERO = { tag: 0x40 };
const ZERO = { longest: 64 };
/** After a write, Redis looks this many opcodes far for neighbours to join. */
const JOIN_REACH = 5;

export interface Opcode {
  offset: number;
  size: number;
  /** The run: its first register, how many there are, and what each holds. */
  first: number;
  length: number;
  rank: number;
}

const sizeOf = (lead: number): number => (lead >> 6 === 1 ? 2 : 1);
const rankIn = (lead: number): number => (lead & VAL.tag ? ((lead >> 2) & 31) + 1 : 0);

function lengthAt(bytes: Uint8Array, offset: number, end: number): number {
  const lead = bytes[offset];
  if (lead & VAL.tag) return (lead & 3) + 1;
  if (lead < XZERO.tag) return lead + 1;
  // Where a damaged string ends in half an opcode, Redis reads the NUL that closes it.
  return ((lead & 63) << 8) + (offset + 1 < end ? bytes[offset + 1] : 0) + 1;
}

export function opcodeAt(bytes: Uint8Array, offset: number, first: number): Opcode {
  const lead = bytes[offset];
  const length = lengthAt(bytes, offset, bytes.length);
  return { offset, size: sizeOf(lead), first, length, rank: rankIn(lead) };
}

export function* opcodesIn(bytes: Uint8Array): Generator<Opcode> {
  for (let offset = HEADER_SIZE, first = 0; offset < bytes.length;) {
    const opcode = opcodeAt(bytes, offset, first);
    yield opcode;
    offset += opcode.size;
    first += opcode.length;
  }
}

export interface Place {
  opcode: Opcode;
  /** The offset of the opcode before it, or its own if it is the first. */
  previous: number;
  /** How many opcodes lie before it. */
  passed: number;
}

/** Undefined if the runs end before they reach the register. */
export function findRun(buffer: ByteBuffer, register: number): Place | undefined {
  const { bytes, size } = buffer;
  let previous = HEADER_SIZE;
  for (let offset = HEADER_SIZE, first = 0, passed = 0; offset < size; passed++) {
    const length = lengthAt(bytes, offset, size);
    if (register < first + length)
      return { opcode: opcodeAt(buffer.contents, offset, first), previous, passed };
    previous = offset;
    offset += sizeOf(bytes[offset]);
    first += length;
  }
  return undefined;
}

/** The bytes of one opcode, or none for an empty run. */
export function encodeRun(rank: number, length: number): number[] {
  if (length === 0) return [];
  if (rank > 0) return [VAL.tag | ((rank - 1) << 2) | (length - 1)];
  if (length <= ZERO.longest) return [length - 1];
  return [XZERO.tag | ((length - 1) >> 8), (length - 1) & 0xff];
}

/** What takes a run's place when one of its registers changes: those before, that one, those after. */
export function splitRun({ first, length, rank }: Opcode, register: number, to: number): number[] {
  return [
    ...encodeRun(rank, register - first),
    ...encodeRun(to, 1),
    ...encodeRun(rank, first + length - 1 - register),
  ];
}

/** Joins neighbouring VALs of one rank, where one opcode can hold both, and tells of each join. */
export function joinRuns(
  buffer: ByteBuffer,
  from: number,
  onJoin: (rank: number, length: number) => void,
): void {
  const { bytes } = buffer;
  for (let offset = from, turn = 0; offset + 1 < buffer.size && turn < JOIN_REACH; turn++) {
    const rank = rankIn(bytes[offset]);
    const length = lengthAt(bytes, offset, buffer.size) + lengthAt(bytes, offset + 1, buffer.size);
    if (rank > 0 && rank === rankIn(bytes[offset + 1]) && length <= VAL.longest) {
      buffer.splice(offset, 2, 1);
      bytes.set(encodeRun(rank, length), offset);
      onJoin(rank, length);
    } else {
      offset += sizeOf(bytes[offset]);
    }
  }
}
