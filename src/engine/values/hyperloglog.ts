/** A string, opened as a HyperLogLog. It owns the rule for leaving the sparse encoding, which is for good. */
import type { Bytes } from '../bytes.ts';
import { fail } from '../errors.ts';
import { firstRoom, isTiny, roomFor } from '../memory/allocator.ts';
import { type Int64, narrow } from '../numbers/integer.ts';
import { murmur64 } from '../numbers/murmur.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { ConversionRule } from '../runtime/steps.ts';
import { ByteBuffer } from '../structures/byte-buffer.ts';
import { firstByteOf, readDense, writeDense } from '../structures/hyperloglog-dense.ts';
import { estimate, tally } from '../structures/hyperloglog-estimate.ts';
import {
  CACHE_OFFSET,
  DENSE_SIZE,
  ENCODING_OFFSET,
  ENCODINGS,
  HEADER_SIZE,
  MAGIC,
  rankOf,
  REGISTER_COUNT,
  registerOf,
  STALE,
} from '../structures/hyperloglog-layout.ts';
import { mergeInto } from '../structures/hyperloglog-registers.ts';
import {
  encodeRun,
  findRun,
  HIGHEST_SPARSE_RANK,
  joinRuns,
  MOST_GROWTH,
  splitRun,
} from '../structures/hyperloglog-sparse.ts';
import { HyperLogLogValue, type StringValue } from './string.ts';

const CORRUPT = 'INVALIDOBJ Corrupted HLL object detected';
const LIMIT = 'hll-sparse-max-bytes';
/** A sparse string that runs out of room doubles it, but adds no more than this. */
const LARGEST_SPARE = 300;

export function emptyHyperLogLog(runtime: Runtime): StringValue {
  const zeros = encodeRun(0, REGISTER_COUNT);
  const buffer = new ByteBuffer(runtime, HEADER_SIZE + zeros.length);
  buffer.writeText(0, MAGIC);
  buffer.bytes[ENCODING_OFFSET] = ENCODINGS.indexOf('sparse');
  buffer.bytes.set(zeros, HEADER_SIZE);
  return new HyperLogLogValue('raw', buffer);
}

export function mergeValue(registers: Uint8Array, value: StringValue): void {
  if (!mergeInto(registers, value.bytes())) fail(CORRUPT);
}

/** Every register, a byte apiece. */
export function registersOf(value: StringValue): Uint8Array {
  const registers = new Uint8Array(REGISTER_COUNT);
  mergeValue(registers, value);
  return registers;
}

/** `source` is what the steps are put down to. */
export function countOf({ tracer }: Runtime, source: object, registers: Uint8Array): Int64 {
  const histogram = tally(registers);
  tracer?.report(source, { kind: 'hll.tally', histogram });
  const count = estimate(histogram);
  tracer?.report(source, { kind: 'hll.estimate', count });
  // Only forged registers give a count past 64 bits, which C turns into the lowest integer.
  return narrow(count < 2 ** 63 ? BigInt(count) : -(2n ** 63n))!;
}

export class HyperLogLog {
  private buffer: ByteBuffer;

  constructor(
    private readonly runtime: Runtime,
    readonly value: StringValue,
  ) {
    this.buffer = value.edit(runtime);
  }

  get isSparse(): boolean {
    return ENCODINGS[this.buffer.bytes[ENCODING_OFFSET]] === 'sparse';
  }

  /** Undefined once a register has changed. */
  get cachedCount(): Int64 | undefined {
    if (this.buffer.bytes[STALE.offset] & STALE.bit) return undefined;
    const count = this.buffer.readSigned(CACHE_OFFSET, HEADER_SIZE - CACHE_OFFSET);
    this.runtime.tracer?.report(this.value, { kind: 'hll.cached', count: Number(count) });
    return count;
  }

  /** Counts from the registers, and keeps the result in the header. */
  recount(): Int64 {
    const count = countOf(this.runtime, this.value, registersOf(this.value));
    this.buffer.overwrite(CACHE_OFFSET, HEADER_SIZE - CACHE_OFFSET);
    this.buffer.writeInteger(CACHE_OFFSET, HEADER_SIZE - CACHE_OFFSET, count);
    this.runtime.tracer?.report(this.value, { kind: 'hll.cache', count: Number(count) });
    return count;
  }

  markStale(): void {
    const { bytes } = this.buffer;
    if (bytes[STALE.offset] & STALE.bit) return;
    this.runtime.journal.save(bytes, STALE.offset);
    bytes[STALE.offset] |= STALE.bit;
    this.runtime.tracer?.report(this.value, { kind: 'hll.stale' });
  }

  /** Tells whether a register changed. */
  add(element: Bytes): boolean {
    const { tracer } = this.runtime;
    const hash = murmur64(element);
    const register = registerOf(hash);
    const rank = rankOf(hash);
    tracer?.report(this.value, { kind: 'hll.hash', element });
    tracer?.remark(this.value, { kind: 'hll.choose', register });
    tracer?.remark(this.value, { kind: 'hll.rank', rank });
    return this.raise(register, rank);
  }

  /** Takes on registers that are each at least as high as its own. */
  raiseAll(registers: Uint8Array): void {
    for (let register = 0; this.isSparse && register < REGISTER_COUNT; register++)
      if (registers[register] > 0) this.raise(register, registers[register]);
    if (this.isSparse) return;

    this.buffer.overwrite(HEADER_SIZE, DENSE_SIZE - HEADER_SIZE);
    registers.forEach((rank, register) => writeDense(this.buffer.bytes, register, rank));
    this.runtime.tracer?.report(this.value, { kind: 'hll.fill' });
  }

  /** Tells whether it was sparse. */
  promote(rule: ConversionRule): boolean {
    if (!this.isSparse) return false;
    const { runtime, value, buffer: before } = this;
    const dense = new ByteBuffer(runtime, DENSE_SIZE);
    dense.bytes.set(before.bytes.subarray(0, HEADER_SIZE));
    dense.bytes[ENCODING_OFFSET] = ENCODINGS.indexOf('dense');
    registersOf(value).forEach((rank, register) => writeDense(dense.bytes, register, rank));

    runtime.journal.set(value, 'content', dense);
    runtime.journal.set(value, 'room', undefined);
    this.buffer = dense;
    runtime.announce(value, { kind: 'value.convert', from: 'sparse', to: 'dense', rule, before });
    return true;
  }

  private raise(register: number, rank: number): boolean {
    if (rank > HIGHEST_SPARSE_RANK) this.promote({ reason: 'rank' });
    return this.isSparse ? this.raiseSparse(register, rank) : this.raiseDense(register, rank);
  }

  private raiseDense(register: number, rank: number): boolean {
    const { buffer, runtime, value } = this;
    const held = readDense(buffer.bytes, register);
    if (held >= rank) return this.keep(register, held, rank);
    buffer.overwrite(firstByteOf(register), 2);
    writeDense(buffer.bytes, register, rank);
    runtime.tracer?.report(value, { kind: 'hll.raise', register, held, rank });
    return true;
  }

  private raiseSparse(register: number, rank: number): boolean {
    const { buffer, value } = this;
    const { tracer, settings } = this.runtime;
    this.makeRoom();
    const { opcode, previous, passed } = findRun(buffer, register) ?? fail(CORRUPT);
    tracer?.report(value, { kind: 'hll.seek', register, opcode, passed });
    if (opcode.rank >= rank) return this.keep(register, opcode.rank, rank);

    const pieces = splitRun(opcode, register, rank);
    const growth = pieces.length - opcode.size;
    const limit = settings[LIMIT];
    if (growth > 0 && buffer.size + growth > limit) {
      this.promote({ reason: 'bytes', setting: LIMIT, limit, actual: buffer.size + growth });
      return this.raiseDense(register, rank);
    }

    // A damaged string may end in the middle of the opcode.
    const removed = Math.min(opcode.size, buffer.size - opcode.offset);
    buffer.splice(opcode.offset, removed, removed + growth);
    buffer.bytes.set(pieces.slice(0, removed + growth), opcode.offset);
    tracer?.report(value, { kind: 'hll.raise', register, held: opcode.rank, rank, opcode });
    joinRuns(buffer, previous, (joined, length) =>
      tracer?.report(value, { kind: 'hll.join', rank: joined, length }),
    );
    this.markStale();
    return true;
  }

  private keep(register: number, held: number, rank: number): false {
    this.runtime.tracer?.report(this.value, { kind: 'hll.keep', register, held, rank });
    return false;
  }

  /** Follows the room that Redis keeps for the string, which MEMORY USAGE shows. */
  private makeRoom(): void {
    const { journal, settings } = this.runtime;
    const { size } = this.buffer;
    const room = this.value.room ?? firstRoom(size);
    const needed = size + MOST_GROWTH;
    if (room < needed && room < settings[LIMIT]) {
      const wanted = Math.min(needed + Math.min(needed, LARGEST_SPARE), settings[LIMIT]);
      journal.set(this.value, 'room', roomFor(wanted));
    } else if (this.value.room === undefined && !isTiny(size)) {
      // The room stays as the length changes. Only a tiny string has no field for it.
      journal.set(this.value, 'room', room);
    }
  }
}
