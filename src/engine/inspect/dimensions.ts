/** The sizes that things are drawn at. Windows are cut to them, and the page's layouts use them. */
import type { Look } from './window.ts';

export const BYTE = { width: 25, rowHeight: 92 };
export const TOWER = { width: 66, foldShare: 0.65, margins: 114 };
export const BUCKET = { height: 31 };
export const QUICKLIST_NODE = { width: 178, foldShare: 0.45 };
export const BITMAP_BYTE = { width: 236, rowHeight: 28, labelsHeight: 62, namesWidth: 170 };
export const TABLE_ROW = { height: 29 };
/** The structure that a promotion gave up stands above the new one. */
export const CONVERSION_HEIGHT = 190;

/** Gauges and the decoded entry stand beside the rows of bytes. */
const BYTE_PICTURE_EXTRAS = 170;
/** The header, the end, and what is lost where a row wraps. */
const BYTES_RESERVED = 14;

export function bytesThatFit({ width, height }: Look): number {
  const rows = Math.max(1, Math.floor((height - BYTE_PICTURE_EXTRAS) / BYTE.rowHeight));
  return rows * (width / BYTE.width - 3) - BYTES_RESERVED;
}
