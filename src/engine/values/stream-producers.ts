/**
 * What lets a producer send an entry twice and have it added once. The producer gives each entry a
 * token of its own, and the stream remembers the latest tokens of each producer for a while.
 */
import type { Bytes } from '../bytes.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { RadixTree } from '../structures/radix-tree.ts';
import { type StreamId, timeOf } from '../structures/stream-id.ts';

export interface Receipt {
  readonly token: Bytes;
  readonly id: StreamId;
  next: Receipt | undefined;
}

/** Its receipts can be found by token, and form a queue in their order of arrival. */
export interface Producer {
  readonly name: Bytes;
  readonly receipts: RadixTree<Receipt>;
  oldest: Receipt | undefined;
  newest: Receipt | undefined;
}

/** In seconds, and in receipts for each producer. */
export const LONGEST_DURATION = 86_400;
export const MOST_RECEIPTS = 10_000;

const SWEEP_MS = 1000;

export function receiptsOf({ oldest }: Producer): Receipt[] {
  const receipts: Receipt[] = [];
  for (let receipt = oldest; receipt; receipt = receipt.next) receipts.push(receipt);
  return receipts;
}

export class Producers {
  /** Made on first use. */
  byName: RadixTree<Producer> | undefined = undefined;
  duration: number;
  capacity: number;
  added = 0;
  duplicates = 0;
  sweptAt = 0;

  constructor(private readonly runtime: Runtime) {
    this.duration = runtime.settings['stream-idmp-duration'];
    this.capacity = runtime.settings['stream-idmp-maxsize'];
  }

  all(): Producer[] {
    return [...(this.byName?.ascending() ?? [])];
  }

  /** Signs the producer up if it is new. */
  named(name: Bytes): Producer {
    const { journal } = this.runtime;
    this.sweep();
    if (!this.byName) this.set('byName', new RadixTree(journal));
    let producer = this.byName!.get(name);
    if (!producer) {
      producer = { name, receipts: new RadixTree(journal), oldest: undefined, newest: undefined };
      this.byName!.set(name, producer);
    }
    return producer;
  }

  remember(producer: Producer, token: Bytes, id: StreamId): void {
    const { journal } = this.runtime;
    const receipt = { token, id, next: undefined };
    producer.receipts.set(token, receipt);
    if (producer.newest) journal.set(producer.newest, 'next', receipt);
    else journal.set(producer, 'oldest', receipt);
    journal.set(producer, 'newest', receipt);
    this.set('added', this.added + 1);
    if (producer.receipts.size > this.capacity) this.forgetOldest(producer);
  }

  /** A receipt is as old as the time in its entry's ID. */
  hasExpired({ id }: { id: StreamId }, now = this.runtime.now): boolean {
    return timeOf(id) <= now - 1000 * this.duration;
  }

  /** Redis drops old receipts once a second. This catches up with the latest of those sweeps. */
  sweep(): void {
    const { now } = this.runtime;
    const tick = now - (now % SWEEP_MS);
    if (tick === this.sweptAt) return;
    this.set('sweptAt', tick);
    for (const producer of this.all()) {
      while (producer.oldest && this.hasExpired(producer.oldest, tick)) this.forgetOldest(producer);
      if (!producer.oldest) this.byName!.remove(producer.name);
    }
    if (this.byName?.size === 0) this.set('byName', undefined);
  }

  set<Field extends keyof Producers>(field: Field, content: Producers[Field]): void {
    this.runtime.journal.set<Producers, Field>(this, field, content);
  }

  private forgetOldest(producer: Producer): void {
    const { token, next } = producer.oldest!;
    producer.receipts.remove(token);
    this.runtime.journal.set(producer, 'oldest', next);
    if (!next) this.runtime.journal.set(producer, 'newest', undefined);
  }
}
