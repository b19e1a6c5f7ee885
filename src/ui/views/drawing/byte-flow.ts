/** Runs of bytes, set like words in a paragraph: left to right, and on to the next row when one is full. */
import { hex } from '../../../engine/bytes.ts';
import { BYTE } from '../../../engine/inspect/dimensions.ts';
import type { Fold, Mark } from '../../../engine/inspect/window.ts';

export type Part = 'header' | 'tag' | 'data' | 'backlen';

export interface Cell {
  text: string;
  part: Part;
  /** The byte as a character. */
  character?: string;
}

export interface Run {
  /** The same for the same content wherever it moves, so that it can be seen to move. */
  id: string;
  /** For a screen reader. */
  label: string;
  title?: string;
  note?: string;
  offset?: number;
  cells: Cell[];
  /** A header is `touched` by any write, which is no news, so it is marked less loudly. */
  mark?: Mark | 'removed' | 'touched';
  /** A fold or a removal has no bytes to show, and takes the room of this many. */
  span?: number;
  fold?: Fold;
  isShifted?: boolean;
  badge?: number;
  /** Whether it belongs with the run before it, as a value does with its field. */
  isJoined?: boolean;
}

export interface Placed {
  run: Run;
  x: number;
  y: number;
  width: number;
}

const GAP = { apart: 12, joined: 3 };

export const cellsOf = (bytes: number[], part: Part): Cell[] =>
  bytes.map((byte) => ({ text: hex(byte), part }));

export const printable = (byte: number): string =>
  byte > 32 && byte < 127 ? String.fromCharCode(byte) : '';

const widthOf = (run: Run): number => (run.span ?? run.cells.length) * BYTE.width;

export function flow(runs: Run[], room: number): { placed: Placed[]; height: number } {
  let [x, y] = [0, 0];
  const placed = runs.map((run, index) => {
    // Runs that belong together change rows together, unless that would waste much of a row.
    let together = widthOf(run);
    for (let next = index + 1; runs[next]?.isJoined; next++)
      together += GAP.joined + widthOf(runs[next]);
    const needed = run.isJoined || together > room / 3 ? widthOf(run) : together;

    if (x > 0) x += run.isJoined ? GAP.joined : GAP.apart;
    if (x > 0 && x + needed > room) [x, y] = [0, y + BYTE.rowHeight];
    const place = { run, x, y, width: widthOf(run) };
    x += place.width;
    return place;
  });
  return { placed, height: y + BYTE.rowHeight };
}
