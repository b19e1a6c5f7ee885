import type { ReactNode } from 'react';
import { clamp } from '../drawing/measure.ts';

/** A part of the figure, drawn from its own top left corner. */
export interface Block {
  height: number;
  node: ReactNode;
}

export const FLOW_WIDTH = 50;
export const RESULT_WIDTH = 104;
const CARD = { narrowest: 146, widest: 220 };

/** The columns of a plan that runs from left to right. The last is the result's. */
export interface Columns {
  card: number;
  leftOf: (column: number) => number;
}

/** Undefined when the stages don't fit side by side, and so must run down the page. */
export function columnsFor(stages: number, width: number): Columns | undefined {
  const room = (width - RESULT_WIDTH - 2) / stages - FLOW_WIDTH;
  const card = clamp(room, CARD.narrowest, CARD.widest);
  return room < card ? undefined : { card, leftOf: (column) => 1 + column * (card + FLOW_WIDTH) };
}
