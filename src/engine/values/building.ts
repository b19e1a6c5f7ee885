/** Builds large encodings in one go, for commands that make a whole value at once. */
import type { Runtime } from '../runtime/runtime.ts';
import { Quicklist } from '../structures/quicklist.ts';
import { ListValue } from './list.ts';
import { SortedIndex } from './sorted-index.ts';
import type { SortedSetValue } from './sorted-set.ts';

/** Fills a quicklist in `count` steps. If one node is enough, the list is that node's listpack. */
export function buildList(
  runtime: Runtime,
  count: number,
  addTo: (quicklist: Quicklist, index: number) => void,
): ListValue {
  const quicklist = new Quicklist(runtime, runtime.settings['list-max-listpack-size']);
  for (let index = 0; index < count; index++) addTo(quicklist, index);
  const list = new ListValue(runtime, quicklist);
  list.settle(1);
  return list;
}

/** A sorted set's members in a new skip list. */
export function indexOf(runtime: Runtime, sorted: SortedSetValue): SortedIndex {
  const index = new SortedIndex(runtime);
  index.dict.reserve(sorted.size);
  sorted.each((member, score) => index.insert(member, score), true);
  return index;
}
