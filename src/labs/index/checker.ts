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
  const rows = new Map(
    keysStarting(runner, rowPrefix(schema)).map((row) => [row, fieldsAt(runner, row)]),
  );
  const faults: Fault[] = [];
  for (const [place, index] of indexesOf(runner, schema).entries()) {
    const entries = new Map<Bytes, Bytes[]>();
    index.each((row, value) => void entries.set(row, [...(entries.get(row) ?? []), value]));
    const check = (row: Bytes) => {
      const implied = index.implied(rows.get(row));
      const listed = entries.get(row) ?? [];
      const stale = listed.find((value) => value !== implied);
      const value = stale ?? (listed.length === 0 ? implied : undefined);
      if (value !== undefined) faults.push({ row, index: place, value, listed });
    };
    for (const row of rows.keys()) check(row);
    for (const row of entries.keys()) if (!rows.has(row)) check(row);
  }
  return faults.sort((a, b) => byNumber(a.row, b.row));
}
