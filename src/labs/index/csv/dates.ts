/** Dates are stored as 2026-01-31, the one form whose order as text is its order in time. */
import { type Cell, SheetError } from './sheet.ts';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const DATE = /^(\d+|[a-z]{3,9})[-/.년 ]+(\d\d?|[a-z]{3,9})[-/.,월 ]+(\d+)[.일]?$/i;

/** Where the year, the month and the day stand. */
const ORDERS = [
  [0, 1, 2],
  [2, 1, 0],
  [2, 0, 1],
];

function readDate(text: string, order: number[]): string | undefined {
  const parts = DATE.exec(text)?.slice(1) ?? [];
  const [year = '', month = '', day = ''] = order.map((place) => parts.at(place));
  const monthNumber = Number(month) || MONTHS.indexOf(month.slice(0, 3).toLowerCase()) + 1;
  const date = new Date(Date.UTC(Number(year), monthNumber - 1, Number(day)));
  const isReal = year.length === 4 && date.getUTCMonth() === monthNumber - 1;
  return isReal ? date.toISOString().slice(0, 10) : undefined;
}

/** Undefined unless every filled cell is a date, all in one order. */
export function plainDates(cells: Cell[]): string[] | undefined {
  const [dates, others] = ORDERS.filter((order) =>
    cells.every(({ text }) => text === '' || readDate(text, order)),
  ).map((order) => cells.map(({ text }) => readDate(text, order) ?? ''));
  const cell = others && cells.find((_, row) => others[row] !== dates[row]);
  if (cell) throw new SheetError({ kind: 'ambiguousDate', cell });
  return dates;
}
