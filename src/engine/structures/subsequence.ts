/**
 * The longest common subsequence of two strings, by dynamic programming. Cell (i, j) of a table
 * holds its length for the first i bytes of one and the first j of the other. Walking back from the
 * last cell then finds the bytes themselves, last first.
 */
import type { Bytes } from '../bytes.ts';

/** Bytes that are neighbours in both strings. */
export interface Run {
  startInA: number;
  startInB: number;
  length: number;
}

export const tableBytes = (a: Bytes, b: Bytes): number =>
  (a.length + 1) * (b.length + 1) * Uint32Array.BYTES_PER_ELEMENT;

/** The runs that make up the subsequence, from the end of the strings to their start. */
export function commonRuns(a: Bytes, b: Bytes): Run[] {
  const width = b.length + 1;
  const table = new Uint32Array((a.length + 1) * width);
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1, cell = i * width + 1; j <= b.length; j++, cell++) {
      table[cell] =
        a[i - 1] === b[j - 1]
          ? table[cell - width - 1] + 1
          : Math.max(table[cell - width], table[cell - 1]);
    }
  }

  const runs: Run[] = [];
  for (let i = a.length, j = b.length; i > 0 && j > 0;) {
    let length = 0;
    for (; i > 0 && a[i - 1] === b[j - 1]; i--, j--) length += 1;
    if (length > 0) runs.push({ startInA: i, startInB: j, length });
    else if (table[(i - 1) * width + j] > table[i * width + j - 1]) i -= 1;
    else j -= 1;
  }
  return runs;
}
