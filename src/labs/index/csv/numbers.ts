/** Numbers as people write them. `1,234` means two things, so the rest of the file or the user must say which. */
import { type Cell, SheetError } from './sheet.ts';

export const DECIMAL_MARKS = ['.', ','] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

const NO_VALUE = /^(|[-–—]|#[a-z/0]+[!?]|#?n\/?a|null|none|nan)$/i;
const UNIT = /\p{Sc}|원$|%$|^(?:KRW|USD|EUR)|(?:KRW|USD|EUR)$/gu;

const pattern = (group: string, mark: string) =>
  new RegExp(
    `^[+-]?(?:[1-9]\\d{0,2}(?:(?:${group}\\d{2,3})*${group}\\d{3})|\\d*)(?:${mark}\\d*)?(?:e[+-]?\\d+)?$`,
    'i',
  );
const PATTERNS = { '.': pattern("[,\\s'’]", '\\.'), ',': pattern("[.\\s'’]", ',') };

function readNumber(text: string, mark: DecimalMark): number | undefined {
  const bare = text
    .normalize('NFKC')
    .replace(UNIT, '')
    .trim()
    .replace(/^\((.*)\)$|^(.*)-$/, '-$1$2')
    .replace(/^[-−]\s*/, '-');
  if (!/\d/.test(bare) || !PATTERNS[mark].test(bare)) return undefined;
  const number = Number(bare.replace(/[.,\s'’]/g, (found) => (found === mark ? '.' : '')));
  return Number.isFinite(number) ? number : undefined;
}

const valued = (cells: Cell[]): Cell[] => cells.filter(({ text }) => !NO_VALUE.test(text));

/** The marks by which every cell is a number. */
const marksFitting = (cells: Cell[]): DecimalMark[] =>
  DECIMAL_MARKS.filter((mark) => cells.every(({ text }) => readNumber(text, mark) !== undefined));

/**
 * Whether most cells are numbers: a stray word among them is then reported, and doesn't turn them all
 * into text. Digits that start with a zero, or are too many for a double, are a code and no amount.
 */
export function isNumeric(cells: Cell[]): boolean {
  const filled = valued(cells);
  const hasCode = filled.some(({ text }) => /^0\d|^\d{16}/.test(text));
  const numbers = filled.filter((cell) => marksFitting([cell]).length > 0);
  return !hasCode && numbers.length > filled.length * 0.75;
}

/** The mark that these numeric columns prove, if they prove one and agree on it. */
export function provenMark(columns: Cell[][]): DecimalMark | undefined {
  const marks = marksFitting(valued(columns.flat()));
  return marks.length === 1 ? marks[0] : undefined;
}

/** Each cell as Redis reads a number, or empty for no value. The column's own evidence beats `mark`. */
export function plainNumbers(cells: Cell[], mark: DecimalMark | undefined): string[] {
  const settled = provenMark([cells]) ?? mark;
  return cells.map((cell) => {
    if (NO_VALUE.test(cell.text)) return '';
    const marks = settled ? [settled] : DECIMAL_MARKS;
    const readings = new Set(marks.flatMap((one) => readNumber(cell.text, one) ?? []));
    if (readings.size === 1) return String([...readings][0]);
    throw new SheetError({ kind: readings.size === 0 ? 'notANumber' : 'ambiguous', cell });
  });
}
