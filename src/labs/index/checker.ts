/** Finds the rows whose hash and index disagree. */
import type { Bytes } from '../../engine/bytes.ts';
import type { Runner } from '../../scenario/runner.ts';
import { indexesOf } from './entries.ts';
import { byNumber, rowPrefix, type Schema } from './schema.ts';
import { fieldsAt, keysStarting } from './stored.ts';

/** One row and one index that disagree. */
export interface Fault {
  row: Bytes;
  /** Its place in `indexesOf`. */
  index: number;
  /** An entry that the index should not hold, or else the one that it lacks. */
  value: Bytes;
  /** Every value under which the index lists the row. */
  listed: Bytes[];
}

/** In the order of the rows' numbers. */
export function findFaults(runner: Runner, schema: Schema): Fault[] {
  const keys = keysStarting(runner, rowPrefix(schema));
  const places = new Map(keys.map((row, place) => [row, place]));
  const fields = keys.map((row) => fieldsAt(runner, row));
  const faults: Fault[] = [];

  for (const [order, index] of indexesOf(runner, schema).entries()) {
    const implied = fields.map((row) => index.implied(row));
    const isListed = new Uint8Array(keys.length);
    const stale = new Map<Bytes, Bytes[]>();
    index.each((row, value) => {
      const place = places.get(row) ?? -1;
      if (implied[place] === value) isListed[place] = 1;
      else stale.set(row, [...(stale.get(row) ?? []), value]);
    });

    for (const [row, listed] of stale) {
      const place = places.get(row) ?? -1;
      if (isListed[place]) listed.push(implied[place]!);
      faults.push({ row, index: order, value: listed[0], listed });
    }
    implied.forEach((value, place) => {
      if (value !== undefined && !isListed[place] && !stale.has(keys[place]))
        faults.push({ row: keys[place], index: order, value, listed: [] });
    });
  }
  return faults.sort((a, b) => byNumber(a.row, b.row));
}
