/** The sizes that things are drawn at. Windows are cut to them, and the page's layouts use them. */
import type { Conversion } from './conversion.ts';
import type { Look } from './window.ts';

export const BYTE = { width: 25, rowHeight: 88 };
export const TOWER = { width: 62, foldShare: 0.68, margins: 114 };
export const BUCKET = { height: 31 };
export const QUICKLIST_NODE = { width: 178, foldShare: 0.45 };
export const BITMAP_BYTE = { width: 236, rowHeight: 28, labelsHeight: 62, namesWidth: 170 };
export const REGISTER = { width: 40 };
export const OPCODE = { width: 78, foldShare: 0.62 };
/** The row of blocked clients, with its caption, which stands above the picture. */
export const WAITING_HEIGHT = 110;
export const TABLE_ROW = { height: 29 };

/** A promotion's rule stands above the new structure, and so may the structure that it gave up. */
export function heightAbove(conversion: Conversion | undefined): number {
  if (!conversion) return 0;
  return conversion.before ? 180 : 64;
}

/** Gauges and the decoded entry stand beside the rows of bytes. */
const BYTE_PICTURE_EXTRAS = 170;
/** The header, the end, and what is lost where a row wraps. */
const BYTES_RESERVED = 14;

export function bytesThatFit({ width, height }: Look): number {
  const rows = Math.max(1, Math.round((height - BYTE_PICTURE_EXTRAS) / BYTE.rowHeight - 0.2));
  return rows * (width / BYTE.width - 3) - BYTES_RESERVED;
}
