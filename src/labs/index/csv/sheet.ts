/** A file as a spreadsheet saves it, read into named columns of text. */
import Papa from 'papaparse';
import { KEYWORDS } from '../condition.ts';

/** Rows count from 1, as in the spreadsheet. */
export type SheetProblem =
  | { kind: 'notUtf8' | 'noRows' }
  | { kind: 'tooManyRows'; limit: number }
  | { kind: 'badQuote' | 'extraCells'; row: number }
  | { kind: 'notANumber' | 'ambiguous' | 'ambiguousDate' | 'repeated' | 'offTheMap'; cell: Cell };

export interface Cell {
  row: number;
  column: string;
  text: string;
}

export class SheetError extends Error {
  constructor(readonly problem: SheetProblem) {
    super(JSON.stringify(problem));
  }
}

export interface SheetColumn {
  name: string;
  cells: Cell[];
}

export interface Sheet {
  columns: SheetColumn[];
  /** Rows that hold something other than data: a title, units, a repeated header, a total. */
  skipped: number[];
}

interface Row {
  row: number;
  texts: string[];
}

const MOST_ROWS = 100_000;
const ROWS_SAMPLED = 50;
/** In a tie the earlier wins. */
const DELIMITERS = [',', ';', '\t', '|'];
/** Excel's way to name the delimiter, on a line of its own. */
const DELIMITER_LINE = /^"?sep=(.)"?[\r\n]+/;
const UNIT_LABEL = /^(-?|\p{Sc}|%|[([]\D*[)\]])$/u;
const TOTAL = /^(grand total|totals?|sum|합계|총계):?$/i;

function decode(file: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(file);
  } catch {
    throw new SheetError({ kind: 'notUtf8' });
  }
}

/** A cell is one line, with no space around it. */
const tidy = (text: string): string =>
  text
    .normalize()
    .replace(/[\p{Cc}\u00a0]+/gu, ' ')
    .trim();

const filledCount = ({ texts }: Row): number => texts.filter(Boolean).length;

/** The one that cuts the most rows to one width. Papa's own guess is misled by a title. */
function delimiterOf(text: string): string {
  const evenness = (delimiter: string) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, preview: ROWS_SAMPLED });
    const widths = data.map((cells) => cells.length).filter((width) => width > 1);
    return Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
  };
  return DELIMITERS.toSorted((a, b) => evenness(b) - evenness(a))[0];
}

function readRows(whole: string): Row[] {
  const text = whole.replace(DELIMITER_LINE, '').replace(/\r\n?/g, '\n');
  const delimiter = DELIMITER_LINE.exec(whole)?.[1] ?? delimiterOf(text);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  if (errors.length > 0) throw new SheetError({ kind: 'badQuote', row: errors[0].row! + 1 });
  return data
    .map((texts, index) => ({ row: index + 1, texts: texts.map(tidy) }))
    .filter(filledCount);
}

/** Headings become words that a condition can use: `Unit Price (₩)` is `unit_price`. */
function nameFor(heading: string, place: number, taken: SheetColumn[]): string {
  const words = heading.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  const base = words?.join('_') ?? `column_${place + 1}`;
  const isFree = (name: string) =>
    !KEYWORDS.includes(name.toUpperCase()) && taken.every((column) => column.name !== name);
  let name = base;
  for (let copy = 2; !isFree(name); copy++) name = `${base}_${copy}`;
  return name;
}

export function readSheet(file: Uint8Array): Sheet {
  if (file.includes(0)) throw new SheetError({ kind: 'notUtf8' });
  const rows = readRows(decode(file));
  // A title above the header fills only a cell or two.
  const width = rows.reduce((most, row) => Math.max(most, filledCount(row)), 0);
  const headerAt = rows.findIndex((row) => filledCount(row) > width / 2);
  const header = rows[headerAt];
  const isData = (row: Row, index: number) =>
    index > headerAt &&
    String(row.texts) !== String(header.texts) &&
    !(index === headerAt + 1 && row.texts.every((text) => UNIT_LABEL.test(text))) &&
    !(
      index === rows.length - 1 &&
      TOTAL.test(row.texts.find(Boolean)!) &&
      filledCount(row) < width
    );
  const data = rows.filter(isData);
  if (data.length === 0) throw new SheetError({ kind: 'noRows' });
  if (data.length > MOST_ROWS) throw new SheetError({ kind: 'tooManyRows', limit: MOST_ROWS });
  const overfull = data.find(({ texts }) => texts.slice(header.texts.length).some(Boolean));
  if (overfull) throw new SheetError({ kind: 'extraCells', row: overfull.row });

  const columns: SheetColumn[] = [];
  for (const [place, heading] of header.texts.entries()) {
    const name = nameFor(heading, place, columns);
    const cells = data.map(({ row, texts }) => ({ row, column: name, text: texts[place] ?? '' }));
    if (cells.some(({ text }) => text)) columns.push({ name, cells });
  }
  const skipped = rows.filter((row, index) => row !== header && !isData(row, index));
  return { columns, skipped: skipped.map(({ row }) => row) };
}
