/**
 * One node of a stream: a run of entries packed into a listpack. It opens with a master entry,
 *
 *   │ live │ deleted │ field count │ field │ … │ 0 │
 *
 * which holds the field names of the node's first entry. Each entry then takes one of two forms:
 *
 *   │ flags │ Δ time │ Δ sequence │ value │ … │ parts │                          with SAME_FIELDS
 *   │ flags │ Δ time │ Δ sequence │ field count │ field │ value │ … │ parts │    without
 *
 * An ID is stored as its difference from the node's master ID, which mostly takes a byte or two.
 * `parts` counts the listpack elements before it, so that a reader can step back over the entry.
 *
 * Deleting only sets the DELETED flag. Such a tombstone keeps its bytes until the whole node goes.
 */
import type { Bytes } from '../bytes.ts';
import { type Int64, INT64_MAX, narrow } from '../numbers/integer.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { Listpack } from './listpack.ts';
import { LARGEST_PART, makeId, sequenceOf, type StreamId, timeOf } from './stream-id.ts';

export const DELETED = 1;
export const SAME_FIELDS = 2;
/** The flags and the two differences. */
const LEADING_PARTS = 3;

/** Where an entry lies in its node. Any edit of the node outdates the offsets. */
export interface Slot {
  id: StreamId;
  flags: number;
  offset: number;
  /** Where its fields start, and where the next entry does. */
  body: number;
  end: number;
}

export const isDeleted = ({ flags }: Slot): boolean => (flags & DELETED) !== 0;

/** Differences wrap round, so that any two 64-bit numbers have one. */
const difference = (part: bigint, master: bigint): Int64 =>
  part === master ? 0 : narrow(BigInt.asIntN(64, part - master))!;

const isSmall = (stored: Bytes | Int64): stored is number =>
  typeof stored === 'number' && stored >= 0;

export class StreamNode {
  /** The master entry's field names. They never change, so they are decoded once. */
  readonly fields: Bytes[] = [];
  private readonly masterTime: bigint;
  private readonly masterSequence: bigint;
  private readonly hasRoomToGrow: boolean;

  constructor(
    readonly masterId: StreamId,
    readonly listpack: Listpack,
  ) {
    this.masterTime = timeOf(masterId);
    this.masterSequence = sequenceOf(masterId);
    this.hasRoomToGrow = this.masterTime <= INT64_MAX && this.masterSequence <= INT64_MAX;
    let offset = this.skip(listpack.first, 2);
    for (let left = this.number(offset); left > 0; left--) {
      offset = listpack.next(offset);
      this.fields.push(listpack.get(offset));
    }
  }

  /** A node that has only its master entry. */
  static open(runtime: Runtime, masterId: StreamId, fields: Bytes[]): StreamNode {
    const listpack = new Listpack(runtime);
    for (const element of ['0', '0', String(fields.length), ...fields, '0'])
      listpack.append(element);
    return new StreamNode(masterId, listpack);
  }

  get liveCount(): number {
    return this.number(this.listpack.first);
  }

  get deletedCount(): number {
    return this.number(this.listpack.next(this.listpack.first));
  }

  /** Where the master entry ends. */
  private get firstOffset(): number {
    return this.skip(this.listpack.first, this.fields.length + 4);
  }

  /** `pairs` holds fields and values in turn. Tells whether the field names could be left out. */
  append(id: StreamId, pairs: Bytes[]): boolean {
    const { listpack, fields } = this;
    const shares =
      pairs.length === 2 * fields.length &&
      fields.every((field, index) => field === pairs[2 * index]);
    const body = shares
      ? pairs.filter((_, index) => index % 2 === 1)
      : [String(pairs.length / 2), ...pairs];

    listpack.replace(listpack.first, this.liveCount + 1);
    listpack.append(shares ? SAME_FIELDS : 0);
    listpack.append(difference(timeOf(id), this.masterTime));
    listpack.append(difference(sequenceOf(id), this.masterSequence));
    for (const element of body) listpack.append(element);
    listpack.append(LEADING_PARTS + body.length);
    return shares;
  }

  /** Makes an entry a tombstone. Tells how far that moved the entries, as the counts changed size. */
  bury({ offset, flags }: Slot): number {
    const { listpack } = this;
    const { size, first } = listpack;
    listpack.replace(offset, flags | DELETED);
    listpack.replace(first, this.liveCount - 1);
    listpack.replace(listpack.next(first), this.deletedCount + 1);
    return listpack.size - size;
  }

  /** Every entry, tombstones included. */
  *slots(backward = false): Generator<Slot, undefined> {
    let slot = this.slotFrom(backward ? this.listpack.end : this.firstOffset, backward);
    for (; slot; slot = this.slotFrom(backward ? slot.offset : slot.end, backward)) yield slot;
  }

  /** The entry that starts at an offset or, going backward, the one that ends there. */
  slotFrom(offset: number, backward = false): Slot | undefined {
    if (!backward) return offset < this.listpack.end ? this.slotAt(offset) : undefined;
    return offset > this.firstOffset ? this.slotAt(this.entryBefore(offset)) : undefined;
  }

  /**
   * Passes the entries whose stored differences alone show them to come before an ID, and gives the
   * offset reached. That spares working out their IDs, unless there is a `pass` to be told of them.
   */
  approach(id: StreamId, pass?: (slot: Slot) => void): number {
    const { listpack, masterId } = this;
    let offset = this.firstOffset;
    if (id <= masterId) return offset;
    const soughtTime = Number(timeOf(id) - this.masterTime);
    const soughtSequence = Number(sequenceOf(id) - this.masterSequence);
    while (offset < listpack.end) {
      const timeAt = listpack.next(offset);
      const sequenceAt = listpack.next(timeAt);
      const time = listpack.read(timeAt);
      if (!isSmall(time) || time > soughtTime) break;
      if (time === soughtTime) {
        const sequence = listpack.read(sequenceAt);
        if (!isSmall(sequence) || sequence >= soughtSequence) break;
      }
      pass?.(this.slotAt(offset));
      offset = this.endOf(this.number(offset), listpack.next(sequenceAt));
    }
    return offset;
  }

  private slotAt(offset: number): Slot {
    const { listpack } = this;
    const flags = this.number(offset);
    const timeAt = listpack.next(offset);
    const sequenceAt = listpack.next(timeAt);
    const id = this.idAfter(listpack.read(timeAt), listpack.read(sequenceAt));
    const body = listpack.next(sequenceAt);
    return { id, flags, offset, body, end: this.endOf(flags, body) };
  }

  private idAfter(time: Bytes | Int64, sequence: Bytes | Int64): StreamId {
    const { masterId } = this;
    // Nearly always, and with half the arithmetic: small differences that can't carry or wrap round.
    if (this.hasRoomToGrow && isSmall(time) && isSmall(sequence)) {
      const id = time === 0 ? masterId : masterId + (BigInt(time) << 64n);
      return sequence === 0 ? id : id + BigInt(sequence);
    }
    return makeId(
      (this.masterTime + BigInt(time)) & LARGEST_PART,
      (this.masterSequence + BigInt(sequence)) & LARGEST_PART,
    );
  }

  /** The first live entry from an offset on. A capped stream's first node is mostly tombstones. */
  nextLive(offset = this.firstOffset): Slot | undefined {
    while (offset < this.listpack.end) {
      const flags = this.number(offset);
      if (!(flags & DELETED)) return this.slotAt(offset);
      offset = this.endOf(flags, this.skip(offset, LEADING_PARTS));
    }
    return undefined;
  }

  /** An entry's fields and values, in turn. */
  pairsAt({ flags, body, end }: Slot): Bytes[] {
    const { listpack, fields } = this;
    const shares = (flags & SAME_FIELDS) !== 0;
    const stop = listpack.previous(end);
    const pairs: Bytes[] = [];
    for (let at = shares ? body : listpack.next(body); at < stop; at = listpack.next(at)) {
      if (shares) pairs.push(fields[pairs.length / 2]);
      pairs.push(listpack.get(at));
    }
    return pairs;
  }

  private endOf(flags: number, body: number): number {
    const elements = flags & SAME_FIELDS ? this.fields.length : 1 + 2 * this.number(body);
    return this.skip(body, elements + 1);
  }

  private entryBefore(end: number): number {
    let offset = this.listpack.previous(end);
    for (let parts = this.number(offset); parts > 0; parts--)
      offset = this.listpack.previous(offset);
    return offset;
  }

  private number(offset: number): number {
    return Number(this.listpack.read(offset));
  }

  private skip(offset: number, count: number): number {
    for (; count > 0; count--) offset = this.listpack.next(offset);
    return offset;
  }
}
