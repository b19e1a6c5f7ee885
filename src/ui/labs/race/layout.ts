/** Where the sequence diagram's lifelines and rows go. */
import type { Event, RaceReport } from '../../../labs/race/report.ts';
import { fit, type Face, wrap } from '../../views/drawing/measure.ts';

export const HEAD_HEIGHT = 34;
export const LINE_HEIGHT = 15;
const HEIGHTS = { exchange: 41, crash: 28, wait: 34, folded: 22 };
const LIFELINE = { inset: 14, narrowestGap: 120 };
/** What a label leaves free of its arrow's length. */
const LABEL_MARGIN = 18;
const MOST_LINES = { sent: 3, reply: 2 };

export interface Row {
  event: Event;
  y: number;
  height: number;
  /** The lines of an exchange's two labels. */
  sent: string[];
  reply: string[];
}

function linesOf(text: string | undefined, face: Face, room: number, most: number): string[] {
  const lines = text ? wrap(text, face, room) : [];
  if (lines.length <= most) return lines;
  return [...lines.slice(0, most - 1), fit(lines.slice(most - 1).join(' '), face, room)];
}

/**
 * Redis stands in the middle. The clients alternate to its left and its right, the first ones nearest.
 * A label stays on its client's side of Redis, and takes more lines if it must.
 */
export function layOut({ lanes, events, earlier }: RaceReport, room: number) {
  const gap = Math.max(
    (room - 2 * LIFELINE.inset) / Math.max(lanes.length, 1),
    LIFELINE.narrowestGap,
  );
  const server = LIFELINE.inset + Math.ceil(lanes.length / 2) * gap;
  function xOf(client: string): number {
    const lane = lanes.findIndex(({ name }) => name === client);
    return server + (lane % 2 ? 1 : -1) * gap * (Math.floor(lane / 2) + 1);
  }

  const rows: Row[] = [];
  let y = HEAD_HEIGHT + (earlier > 0 ? 18 : 0);
  for (const event of events) {
    const row: Row = { event, y, height: HEIGHTS[event.kind], sent: [], reply: [] };
    if (event.kind === 'exchange') {
      const labelRoom = Math.abs(server - xOf(event.client)) - LABEL_MARGIN;
      row.sent = linesOf(event.sent, 'value', labelRoom, MOST_LINES.sent);
      row.reply = linesOf(event.reply, 'code', labelRoom, MOST_LINES.reply);
      row.height += extraHeight(row.sent) + extraHeight(row.reply);
    }
    rows.push(row);
    y += row.height;
  }
  return {
    rows,
    server,
    gap,
    xOf,
    width: Math.max(room, 2 * LIFELINE.inset + lanes.length * gap),
    end: Math.max(y, HEAD_HEIGHT + 44) + 4,
  };
}

/** What a label needs beyond one line. */
export const extraHeight = (lines: string[]): number => Math.max(lines.length - 1, 0) * LINE_HEIGHT;
