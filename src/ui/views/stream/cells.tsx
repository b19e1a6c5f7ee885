import { classes } from '../../format.ts';
import { Label } from '../drawing/shapes.tsx';
import { CELL_HEIGHT } from './layout.ts';

/** One element of a listpack. */
export interface Cell {
  text: string;
  tone: 'tag' | 'header' | 'data' | 'backlen';
  width: number;
}

/** A cell is cut down to this width before any cell after it is left out. */
const LEGIBLE = 62;
const ELLIPSIS: Cell = { text: '…', tone: 'data', width: 18 };

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
const leastOf = ({ width }: Cell): number => Math.min(width, LEGIBLE);

/** Makes cells fill a room exactly, taking their widths as wishes. */
export function fill(all: Cell[], room: number, isCut = false): Cell[] {
  const cells = isCut ? [...all, ELLIPSIS] : all;
  const spare = room - sum(cells.map(leastOf));
  if (spare < 0 && all.length > 1) return fill(all.slice(0, -1), room, true);
  const wished = sum(all.map(({ width }) => width));
  return cells.map((cell) =>
    cell === ELLIPSIS ? cell : { ...cell, width: leastOf(cell) + (spare * cell.width) / wished },
  );
}

export function Cells({ cells }: { cells: Cell[] }) {
  const widths = cells.map(({ width }) => width);
  return cells.map(({ text, tone, width }, index) => (
    <g key={index} transform={`translate(${sum(widths.slice(0, index))} 0)`}>
      <rect className={classes('cell', tone)} width={width} height={CELL_HEIGHT} />
      <Label x={width / 2} y={13.75} face="code" anchor="middle" room={width - 2}>
        {text}
      </Label>
    </g>
  ));
}
