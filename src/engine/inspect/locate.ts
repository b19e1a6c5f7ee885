/** Where an element is, as an index of the picture that shows it. */
import type { Bytes } from '../bytes.ts';
import { Dict } from '../structures/dict.ts';
import { Quicklist } from '../structures/quicklist.ts';
import { SortedIndex } from '../values/sorted-index.ts';
import type { Value } from '../values/value.ts';
import { later } from './picture.ts';
import { nodesOf } from './quicklist.ts';
import { storeOf } from './stores.ts';
import { eachRow } from './table.ts';
import type { View } from './views.ts';

function rowOf(value: Value, element: Bytes): number | undefined {
  let index = 0;
  let isFound = false;
  eachRow(value, 0, ([first]) => {
    isFound = first === element;
    if (!isFound) index += 1;
    return !isFound;
  });
  return isFound ? index : undefined;
}

/** In the larger table, if there are two. */
export function bucketOf(dict: Dict<unknown>, key: Bytes): number | undefined {
  const hash = dict.peek(key)?.hash;
  const buckets = Math.max(dict.table.length, dict.target?.length ?? 0);
  return hash === undefined ? undefined : hash & (buckets - 1);
}

export function locate(value: Value, view: View, element: Bytes): number | undefined {
  if (value.type === 'string') {
    const byte = /^\d+$/.test(element) ? Math.floor(Number(element) / 8) : Infinity;
    return view === 'bitmap' && byte < value.size ? byte : undefined;
  }

  if (value.type === 'stream') return later.locateEntry(value, element, view !== 'table');

  const store = storeOf(value);
  if (store instanceof SortedIndex) {
    const node = store.dict.peek(element)?.value;
    return node === undefined ? undefined : store.rankAt(node);
  }
  if (store instanceof Dict && view !== 'table') return bucketOf(store, element);
  const row = rowOf(value, element);
  if (row === undefined || view === 'table' || !(store instanceof Quicklist)) return row;
  return nodesOf(store).indexOf(store.locate(row)[0]);
}
