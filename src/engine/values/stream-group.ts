/**
 * A consumer group: a position in the stream, and a record of each entry that was handed out and
 * not yet acknowledged. Such a pending entry is one object, which can be reached in three ways:
 *
 *   the group's tree, by ID          to acknowledge or claim it
 *   its consumer's tree, by ID       to read one consumer's history
 *   a linked list, by delivery time  to find what has been idle longest
 *
 * An entry that XNACK released has no consumer, and a delivery time of 0. Those lead the list.
 */
import type { Bytes } from '../bytes.ts';
import { addInt64, type Int64 } from '../numbers/integer.ts';
import type { Journal } from '../runtime/journal.ts';
import type { Settlement } from '../runtime/stream-steps.ts';
import { RadixTree } from '../structures/radix-tree.ts';
import { keyOf, type StreamId } from '../structures/stream-id.ts';
import type { StreamValue } from './stream.ts';

export interface Consumer {
  readonly name: Bytes;
  readonly pending: RadixTree<Pending>;
  /** When it last asked for entries, and when it last got any. */
  seenAt: number;
  activeAt: number;
}

export interface Pending {
  readonly id: StreamId;
  consumer: Consumer | undefined;
  deliveredAt: number;
  deliveries: Int64;
  older: Pending | undefined;
  newer: Pending | undefined;
}

export const NEVER_ACTIVE = -1;

export const oneMore = (deliveries: Int64): Int64 => addInt64(deliveries, 1) ?? deliveries;

export class ConsumerGroup {
  readonly pending: RadixTree<Pending>;
  readonly consumers: RadixTree<Consumer>;
  oldest: Pending | undefined = undefined;
  newest: Pending | undefined = undefined;
  lastReleased: Pending | undefined = undefined;
  private readonly journal: Journal;

  constructor(
    private readonly stream: StreamValue,
    readonly name: Bytes,
    /** The last ID that it handed out. */
    public lastId: StreamId,
    /** How many entries were ever added up to that ID, if that is known. */
    public entriesRead: bigint | undefined,
  ) {
    this.journal = stream.runtime.journal;
    this.pending = new RadixTree(this.journal);
    this.consumers = new RadixTree(this.journal);
  }

  /** How many entries it has yet to read. A deletion among them can make that unknowable. */
  get lag(): bigint | undefined {
    const { stream, lastId } = this;
    if (stream.entriesAdded === 0n || stream.size === 0) return 0n;
    if (lastId < stream.firstId && stream.maxDeletedId < stream.firstId) return BigInt(stream.size);
    const read = this.trustedCount ?? stream.countUpTo(lastId);
    return read === undefined ? undefined : stream.entriesAdded - read;
  }

  /** Longest idle first. */
  *byAge(): Generator<Pending, undefined> {
    for (let entry = this.oldest; entry; entry = entry.newer) yield entry;
  }

  released(): Pending[] {
    const entries: Pending[] = [];
    for (let entry = this.oldest; entry && !entry.consumer; entry = entry.newer)
      entries.push(entry);
    return entries;
  }

  find(id: StreamId): Pending | undefined {
    return this.pending.get(keyOf(id));
  }

  moveTo(id: StreamId, entriesRead: bigint | undefined): void {
    this.set('lastId', id);
    this.set('entriesRead', entriesRead);
    this.stream.log.report({ kind: 'stream.move', group: this.name, id });
  }

  /** Moves on to the next entry. */
  advance(id: StreamId): void {
    const { stream } = this;
    const count = this.lastId >= stream.firstId ? this.trustedCount : undefined;
    this.moveTo(id, count === undefined ? stream.countUpTo(id) : count + 1n);
  }

  addConsumer(name: Bytes, seenAt: number, activeAt = NEVER_ACTIVE): Consumer {
    const consumer = { name, pending: new RadixTree<Pending>(this.journal), seenAt, activeAt };
    this.consumers.set(name, consumer);
    return consumer;
  }

  removeConsumer(consumer: Consumer): void {
    for (const entry of Array.from(consumer.pending.ascending())) this.settle(entry, 'abandoned');
    this.consumers.remove(consumer.name);
  }

  /** Makes an entry pending for a consumer, whoever held it before. */
  deliver(id: StreamId, consumer: Consumer, deliveries: Int64, at = this.stream.runtime.now): void {
    const entry = this.detach(id);
    const from = entry.consumer === consumer ? undefined : entry.consumer?.name;
    this.assign(entry, consumer, at, deliveries);
    let older = this.newest;
    while (older && older.deliveredAt > at) ({ older } = older);
    this.link(entry, older);
    const names = { group: this.name, consumer: consumer.name, from };
    this.stream.log.report({ kind: 'stream.deliver', id, deliveries, ...names });
  }

  /** Leaves an entry pending for nobody, so that anyone may claim it at once. */
  release(id: StreamId, deliveries: Int64): void {
    const entry = this.detach(id);
    this.assign(entry, undefined, 0, deliveries);
    this.link(entry, this.lastReleased);
    this.set('lastReleased', entry);
    this.stream.log.report({ kind: 'stream.release', group: this.name, id });
  }

  /** Forgets a pending entry. The entry itself stays in the stream. */
  settle(entry: Pending, cause: Settlement): void {
    const { id, consumer } = entry;
    const key = keyOf(id);
    this.unlink(entry);
    this.pending.remove(key);
    consumer?.pending.remove(key);
    this.stream.removeHolder(key, this);
    const names = { group: this.name, consumer: consumer?.name };
    this.stream.log.report({ kind: 'stream.settle', id, cause, ...names });
  }

  /** `entriesRead`, unless a deletion at or after the group's position has put it in doubt. */
  private get trustedCount(): bigint | undefined {
    const { size, maxDeletedId } = this.stream;
    const hasGap = size > 0 && maxDeletedId !== 0n && maxDeletedId >= this.lastId;
    return hasGap ? undefined : this.entriesRead;
  }

  /** The pending entry for an ID, old or new, outside the list by delivery time. */
  private detach(id: StreamId): Pending {
    const key = keyOf(id);
    const known = this.pending.get(key);
    if (known) {
      this.unlink(known);
      return known;
    }
    const links = { older: undefined, newer: undefined };
    const entry = { id, consumer: undefined, deliveredAt: 0, deliveries: 0, ...links };
    this.pending.set(key, entry);
    this.stream.addHolder(key, this);
    return entry;
  }

  private assign(entry: Pending, to: Consumer | undefined, at: number, deliveries: Int64): void {
    if (entry.consumer !== to) {
      const key = keyOf(entry.id);
      entry.consumer?.pending.remove(key);
      to?.pending.set(key, entry);
      this.journal.set(entry, 'consumer', to);
    }
    this.journal.set(entry, 'deliveredAt', at);
    this.journal.set(entry, 'deliveries', deliveries);
  }

  private link(entry: Pending, older: Pending | undefined): void {
    const newer = older ? older.newer : this.oldest;
    this.join(older, entry);
    this.join(entry, newer);
  }

  private unlink(entry: Pending): void {
    if (entry === this.lastReleased) this.set('lastReleased', entry.older);
    this.join(entry.older, entry.newer);
  }

  /** Makes two entries neighbours. A missing one stands for that end of the list. */
  private join(older: Pending | undefined, newer: Pending | undefined): void {
    if (older) this.journal.set(older, 'newer', newer);
    else this.set('oldest', newer);
    if (newer) this.journal.set(newer, 'older', older);
    else this.set('newest', older);
  }

  private set<Field extends keyof ConsumerGroup>(field: Field, content: ConsumerGroup[Field]) {
    this.journal.set<ConsumerGroup, Field>(this, field, content);
  }
}
