/** A node's listpack elements as cells. A value stands under its field's name in the master entry. */
import type { PackedEntry, PackedNode } from '../../../engine/inspect/stream.ts';
import { isFold } from '../../../engine/inspect/window.ts';
import { readable } from '../../format.ts';
import { widthOf } from '../drawing/measure.ts';
import { type Cell, fill } from './cells.tsx';
import type { Layout } from './layout.ts';

const WIDEST_WISH = 160;

const wishOf = (text: string): number =>
  Math.min(widthOf(readable(text), 'code') + 10, WIDEST_WISH);

function columnWish({ fields, rows }: PackedNode, index: number): number {
  const values = rows.flatMap((row) => (!isFold(row) && row.sharesFields ? [row.body[index]] : []));
  return Math.max(...[fields[index], ...values].map(wishOf));
}

/** Without the master's fields, an entry's body is a count, and then fields and values in turn. */
export function entryCells(entry: PackedEntry, node: PackedNode, { cells }: Layout): Cell[] {
  const { lead, body, sharesFields, hiddenElements, parts } = entry;
  const bodyCells = body.map((text, index): Cell => ({
    text: readable(text),
    tone: sharesFields || (index > 0 && index % 2 === 0) ? 'data' : 'header',
    width: sharesFields ? columnWish(node, index) : wishOf(text),
  }));
  return [
    ...lead.map((text, index): Cell => ({ text, tone: 'tag', width: cells.lead[index] })),
    ...fill(bodyCells, cells.body, hiddenElements > 0),
    { text: parts, tone: 'backlen', width: cells.parts },
  ];
}

export function masterCells(node: PackedNode, { cells }: Layout): Cell[] {
  const { fields, fieldCount, liveCount, deletedCount } = node;
  const names = fields.map((text, index): Cell => ({
    text: readable(text),
    tone: 'header',
    width: columnWish(node, index),
  }));
  return [
    ...[liveCount, deletedCount, fieldCount].map((number, index): Cell => ({
      text: String(number),
      tone: 'header',
      width: cells.lead[index],
    })),
    ...fill(names, cells.body, fieldCount > fields.length),
    { text: '0', tone: 'backlen', width: cells.parts },
  ];
}
