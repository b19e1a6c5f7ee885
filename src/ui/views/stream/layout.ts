/** Where a stream's rows and columns go. */
import { STREAM, streamRoom } from '../../../engine/inspect/stream-dimensions.ts';
import type { PackedEntry, StreamBlock, StreamPicture } from '../../../engine/inspect/stream.ts';
import { type Fold, isFold } from '../../../engine/inspect/window.ts';
import { clamp, widthOf } from '../drawing/measure.ts';

/** The radix tree runs down this margin. */
export const GUTTER = 16;
export const INSET = 7;
export const CELL_HEIGHT = 19;
const LANE_GAP = 8;
const SIZE_WIDTH = 50;
const PARTS_WIDTH = 28;
const WIDEST_LOG = 680;

export interface PlacedRow {
  row: PackedEntry | Fold;
  y: number;
  height: number;
}

export interface PlacedBlock {
  block: StreamBlock;
  y: number;
  height: number;
  rows: PlacedRow[];
  /** Whether the names of the entries' columns stand in it. */
  hasColumnNames: boolean;
}

function placeBlocks(blocks: StreamBlock[], rowHeight: number): PlacedBlock[] {
  let y = STREAM.heading;
  const firstNode = blocks.find(({ kind }) => kind === 'node');
  return blocks.map((block) => {
    const hasColumnNames = block === firstNode;
    const top = y;
    const rows: PlacedRow[] = [];
    if (block.kind === 'node') {
      y += STREAM.padding / 2 + rowHeight + (hasColumnNames ? STREAM.columnNames : 0);
      for (const row of block.rows) {
        const height = isFold(row) ? STREAM.fold : rowHeight;
        rows.push({ row, y, height });
        y += height;
      }
      y += STREAM.padding / 2;
    } else {
      if (block.kind === 'folded') rows.push({ row: block, y, height: STREAM.fold });
      y += STREAM.fold;
    }
    const height = y - top;
    y += STREAM.gap;
    return { block, y: top, height, rows, hasColumnNames };
  });
}

export function layOut({ blocks, groups }: StreamPicture, width: number) {
  const { isNarrow, rowHeight, laneWidth } = streamRoom(width);
  const placed = placeBlocks(blocks, rowHeight);
  const rows = placed.flatMap((block) => block.rows);
  const entries = rows.flatMap(({ row }) => (isFold(row) ? [] : [row]));
  const widest = (texts: string[]) => Math.max(0, ...texts.map((text) => widthOf(text, 'code')));

  const logWidth = Math.min(width - groups.length * laneWidth - 2, WIDEST_LOG) - GUTTER;
  const inner = logWidth - 2 * INSET;
  const ids = blocks.flatMap((block) => (block.kind === 'node' ? [block.masterId] : []));
  const idWidth = isNarrow
    ? inner - SIZE_WIDTH
    : clamp(widest([...ids, ...entries.map(({ id }) => id)]) + 16, 64, 170);
  const lead = [0, 1, 2].map((column) =>
    clamp(widest(entries.map((entry) => entry.lead[column])) + 10, 40, isNarrow ? 48 : 64),
  );
  const cellsWidth = isNarrow ? inner : inner - idWidth - SIZE_WIDTH;
  const last = placed.at(-1);

  return {
    placed,
    rows,
    rowHeight,
    isNarrow,
    logWidth,
    idWidth,
    /** Where an entry's elements go, within its row. */
    cells: {
      x: INSET + (isNarrow ? 0 : idWidth),
      y: rowHeight - CELL_HEIGHT - 2.5,
      width: cellsWidth,
      lead,
      body: cellsWidth - lead[0] - lead[1] - lead[2] - PARTS_WIDTH,
      parts: PARTS_WIDTH,
    },
    lane: { left: GUTTER + logWidth + LANE_GAP, pitch: laneWidth, width: laneWidth - LANE_GAP },
    /** Where the next entry would go. */
    end: last ? last.y + last.height + STREAM.gap : STREAM.heading + rowHeight + STREAM.gap,
  };
}

export type Layout = ReturnType<typeof layOut>;

/** The height at which a group stands, with this many entries behind it. */
export function levelOf({ rows, rowHeight }: Layout, reach: number): number {
  const behind = rows.findLast(({ row }) => (isFold(row) ? row.foldFrom : row.position) < reach);
  if (!behind) return rows.at(0)?.y ?? STREAM.heading + rowHeight / 2;
  const { row, y, height } = behind;
  return y + height * (isFold(row) ? Math.min((reach - row.foldFrom) / row.count, 1) : 1);
}
