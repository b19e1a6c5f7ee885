/** The structure that holds a collection, and the picture that goes with each kind. */
import type { Settings } from '../runtime/settings.ts';
import { Dict } from '../structures/dict.ts';
import { Intset } from '../structures/intset.ts';
import { Listpack } from '../structures/listpack.ts';
import { Quicklist } from '../structures/quicklist.ts';
import { SortedIndex } from '../values/sorted-index.ts';
import { SortedListpack } from '../values/sorted-listpack.ts';
import type { StreamValue } from '../values/stream.ts';
import type { StringValue } from '../values/string.ts';
import type { Value } from '../values/value.ts';
import { inspectDict } from './dict.ts';
import { inspectIntset } from './intset.ts';
import { inspectListpack, type ListpackOwner } from './listpack.ts';
import { inspectQuicklist, nodesOf } from './quicklist.ts';
import { inspectSkipList } from './skiplist.ts';
import type { Look } from './window.ts';

export type Collection = Exclude<Value, StringValue | StreamValue>;
export type Store = Listpack | Intset | Dict<unknown> | Quicklist | SortedIndex;

export function storeOf({ store }: Collection): Store {
  return store instanceof SortedListpack ? store.listpack : (store as Store);
}

export function ownerOf(value: { type: Collection['type']; encoding: string }): ListpackOwner {
  return value.encoding === 'listpackex' ? 'hash-with-expiry' : value.type;
}

/** Everything in a store that reports steps of its own. */
export function partsOf(store: Store): object[] {
  if (store instanceof SortedIndex) return [store.skiplist, store.dict];
  if (store instanceof Quicklist) return [store, ...nodesOf(store).map((node) => node.listpack)];
  return [store];
}

export function inspectStore(store: Store, owner: ListpackOwner, settings: Settings, look: Look) {
  if (store instanceof SortedIndex) return inspectSkipList(store, look);
  if (store instanceof Dict) return inspectDict(store, look);
  if (store instanceof Quicklist) return inspectQuicklist(store, look);
  if (store instanceof Intset) return inspectIntset(store, settings, look);
  return inspectListpack(store, owner, settings, look);
}
