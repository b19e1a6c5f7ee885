/** Any value as plain rows, in the order that its structure keeps them. */
import type { Bytes } from '../bytes.ts';
import { formatDouble } from '../numbers/double.ts';
import { Dict } from '../structures/dict.ts';
import { Intset } from '../structures/intset.ts';
import { Listpack } from '../structures/listpack.ts';
import type { Value } from '../values/value.ts';
import { TABLE_ROW } from './dimensions.ts';
import { offsetsOf, type Role, strideOf } from './listpack.ts';
import { later } from './picture.ts';
import { ownerOf, storeOf } from './stores.ts';
import { clip, type Look, type Mark, openWindow, type Windowed } from './window.ts';

export interface TablePicture {
  kind: 'table';
  columns: Role[];
  rows: Windowed<{ index: number; cells: Bytes[]; mark?: Mark }>;
}

const COLUMNS: Record<Value['type'], Role[]> = {
  string: ['value'],
  hash: ['field', 'value'],
  list: ['element'],
  set: ['member'],
  zset: ['member', 'score'],
  stream: ['id', 'entry'],
};

/** Visits the rows from `first` on, until `visit` returns false. */
export function eachRow(value: Value, first: number, visit: (cells: Bytes[]) => boolean): void {
  if (value.type === 'string') return void visit([value.get()]);
  if (first >= value.size) return;
  if (value.type === 'stream') return later.eachStreamRow(value, first, visit);
  if (value.type === 'list') return value.walk(first, false, (element) => visit([element]));
  if (value.type === 'zset') {
    const range = { first, last: value.size - 1 };
    return value.store.walk(range, false, 0, (member, score) =>
      visit([member, formatDouble(score)]),
    );
  }

  const store = storeOf(value);
  const width = COLUMNS[value.type].length;
  if (store instanceof Dict) {
    let index = 0;
    store.each(
      (entry) => index++ < first || visit([entry.key, String(entry.value)].slice(0, width)),
    );
  } else if (store instanceof Intset) {
    for (let index = first; index < store.count; index++)
      if (!visit([String(store.at(index))])) return;
  } else if (store instanceof Listpack) {
    const stride = strideOf(ownerOf(value));
    const offsets = offsetsOf(store);
    for (let index = first * stride; index < offsets.length; index += stride)
      if (!visit(offsets.slice(index, index + width).map((offset) => store.get(offset)))) return;
  }
}

export function inspectTable(value: Value, look: Look): TablePicture {
  const total = value.type === 'string' ? 1 : value.size;
  const count = Math.min(total, Math.max(5, Math.floor(look.height / TABLE_ROW.height) - 3));
  const first = Math.max(0, Math.min((look.anchor ?? 0) - (count >> 1), total - count));

  const cells: Bytes[][] = [];
  eachRow(value, Math.max(first - 1, 0), (row) => cells.push(row.map(clip)) < count + 2);
  const required = Array.from({ length: count }, (_, index) => first + index);
  const rows = openWindow({ total, capacity: 0, required, wanted: [] }, (index) => ({
    index,
    cells: cells[index - Math.max(first - 1, 0)],
    mark: index === look.found ? ('found' as const) : undefined,
  }));
  return { kind: 'table', columns: COLUMNS[value.type], rows };
}
