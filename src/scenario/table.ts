import { csvParseRows } from 'd3-dsv';
import type { Bytes } from '../engine/bytes.ts';
import { LineError } from './statement.ts';

/** Each row holds its cells under the names of their columns. */
export type Table = Record<Bytes, Bytes>[];

/** The body of a `@data` line: comma-separated, with the names in its first row. */
export function parseTable(csv: Bytes, line: number): Table {
  const [names = [], ...rows] = csvParseRows(csv).filter((cells) => cells.join('') !== '');
  return rows.map((cells, index) => {
    if (cells.length !== names.length)
      throw new LineError(line, [
        'raggedRow',
        String(index + 1),
        String(cells.length),
        String(names.length),
      ]);
    return Object.fromEntries(names.map((name, column) => [name, cells[column]]));
  });
}
