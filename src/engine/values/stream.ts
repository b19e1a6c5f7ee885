import type { Bytes } from '../bytes.ts';
import { streamBytes } from '../memory/stream-usage.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { RadixTree } from '../structures/radix-tree.ts';
import { keyOf, type StreamId } from '../structures/stream-id.ts';
import { StreamLog } from '../structures/stream-log.ts';
import { ConsumerGroup } from './stream-group.ts';
import { Producers } from './stream-producers.ts';

/**
 * What deleting an entry does about the groups that still need it: leave their pending entries
 * dangling, remove those too, or delete nothing until every group has acknowledged it.
 */
export type DeletePolicy = 'keepref' | 'delref' | 'acked';

/**
 * A stream is a log of entries with ascending IDs, and the groups that read it. It has one encoding,
 * and unlike other collections it stays when it is empty. Code in the page's first load imports only
 * its type.
 */
export class StreamValue {
  readonly type = 'stream';
  readonly log: StreamLog;
  readonly producers: Producers;
  /** The greatest ID ever added, the least still here, and the greatest deleted by its ID. */
  lastId: StreamId = 0n;
  firstId: StreamId = 0n;
  maxDeletedId: StreamId = 0n;
  entriesAdded = 0n;
  /** These two trees are made on first use. */
  groups: RadixTree<ConsumerGroup> | undefined = undefined;
  /** For each pending ID, the groups in which it is pending. */
  holders: RadixTree<ConsumerGroup[]> | undefined = undefined;

  constructor(readonly runtime: Runtime) {
    this.log = new StreamLog(runtime);
    this.producers = new Producers(runtime);
  }

  get encoding(): 'stream' {
    return 'stream';
  }

  get size(): number {
    return this.log.length;
  }

  /** The ID must be greater than `lastId`. */
  add(id: StreamId, pairs: Bytes[]): void {
    this.set('lastId', id);
    this.set('entriesAdded', this.entriesAdded + 1n);
    if (this.size === 0) this.set('firstId', id);
    this.log.append(id, pairs);
  }

  /** Tells whether there was such an entry. */
  delete(id: StreamId): boolean {
    if (!this.log.delete(id)) return false;
    if (id > this.maxDeletedId) this.set('maxDeletedId', id);
    if (id === this.firstId || this.size === 0) this.findFirstId();
    return true;
  }

  findFirstId(): void {
    this.set('firstId', this.log.firstLiveId() ?? 0n);
  }

  /** Applies a policy to an entry that is about to be deleted, and tells whether it may go. */
  letGo(id: StreamId, policy: DeletePolicy): boolean {
    if (policy === 'keepref') return true;
    const holders = this.holders?.get(keyOf(id)) ?? [];
    if (policy === 'delref') {
      for (const group of holders) group.settle(group.find(id)!, 'deleted');
      return true;
    }
    const isNeeded = holders.length > 0 || this.allGroups().some(({ lastId }) => lastId < id);
    if (isNeeded) this.log.report({ kind: 'stream.keep', id });
    return !isNeeded;
  }

  /** How many entries were ever added up to an ID. Without reading, that is known only at the ends. */
  countUpTo(id: StreamId): bigint | undefined {
    const { entriesAdded, size, firstId, lastId, maxDeletedId } = this;
    if (entriesAdded === 0n || (size === 0 && id <= lastId)) return entriesAdded;
    if (id !== 0n && id < maxDeletedId) return undefined;
    if (id >= lastId) return id === lastId ? entriesAdded : undefined;
    if (id > firstId || (maxDeletedId !== 0n && maxDeletedId >= firstId)) return undefined;
    return entriesAdded - BigInt(size) + (id === firstId ? 1n : 0n);
  }

  allGroups(): ConsumerGroup[] {
    return [...(this.groups?.ascending() ?? [])];
  }

  addGroup(name: Bytes, id: StreamId, entriesRead: bigint | undefined): ConsumerGroup {
    const group = new ConsumerGroup(this, name, id, entriesRead);
    if (!this.groups) this.set('groups', new RadixTree(this.runtime.journal));
    this.groups!.set(name, group);
    this.log.report({ kind: 'stream.group', group: name, id });
    return group;
  }

  removeGroup(group: ConsumerGroup): void {
    for (const { id } of group.byAge()) this.removeHolder(keyOf(id), group);
    this.groups!.remove(group.name);
  }

  addHolder(key: Bytes, group: ConsumerGroup): void {
    if (!this.holders) this.set('holders', new RadixTree(this.runtime.journal));
    this.holders!.set(key, [...(this.holders!.get(key) ?? []), group]);
  }

  removeHolder(key: Bytes, group: ConsumerGroup): void {
    const others = this.holders!.get(key)!.filter((other) => other !== group);
    if (others.length > 0) this.holders!.set(key, others);
    else this.holders!.remove(key);
  }

  /** Changes a field through the journal. */
  set<Field extends keyof StreamValue>(field: Field, content: StreamValue[Field]): void {
    this.runtime.journal.set<StreamValue, Field>(this, field, content);
  }

  memory(): number {
    return streamBytes(this);
  }
}
