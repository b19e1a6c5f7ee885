/** From an instructor's file and choice of indexes to a scenario that holds the data. */
import Papa from 'papaparse';
import { WORLD } from '../../../engine/structures/geohash.ts';
import { loadingLines, questionLines } from '../loading.ts';
import type { Column, IndexKind, Schema } from '../schema.ts';
import { quoteValue } from '../tokens.ts';
import { plainDates } from './dates.ts';
import { type DecimalMark, isNumeric, plainNumbers, provenMark } from './numbers.ts';
import { type Cell, readSheet, type SheetColumn, SheetError } from './sheet.ts';

/** A column of the table to be, with the index that suits it best. */
export interface Offer extends Column, SheetColumn {
  choices: IndexKind[];
  isNumeric: boolean;
  /** With these, `cells` are longitudes and the column is a place. */
  latitudes?: Cell[];
}

export interface Upload {
  offers: Offer[];
  skipped: number[];
  mark?: DecimalMark;
}

const LONGITUDE = /^(longitude|long?|lng|경도)$/;
const LATITUDE = /^(latitude|lat|위도)$/;
const IDENTIFIER = /(^|_)(id|sku|code|isbn|e_?mail)$|(코드|번호|학번)$/;
const FEED = 'for id, row in ipairs(sheet) do save(id, row) end';

function offerFor(column: SheetColumn): Offer {
  const texts = column.cells.map(({ text }) => text).filter(Boolean);
  const distinct = new Set(texts).size;
  const numeric = isNumeric(column.cells);
  let index: IndexKind = distinct <= Math.min(texts.length * 0.75, 200) ? 'filter' : 'lex';
  if (numeric) index = 'range';
  if (distinct === texts.length && IDENTIFIER.test(column.name)) index = 'exact';
  return { ...column, index, isNumeric: numeric, choices: ['range', 'filter', 'exact', 'lex'] };
}

/** Throws a SheetError. */
export function readUpload(file: Uint8Array): Upload {
  const { columns, skipped } = readSheet(file);
  let offers = columns.map(offerFor);
  const mark = provenMark(offers.filter((offer) => offer.isNumeric).map(({ cells }) => cells));
  const longitude = offers.find(({ name }) => LONGITUDE.test(name));
  const latitude = offers.find(({ name }) => LATITUDE.test(name));
  if (longitude && latitude) {
    offers = offers.filter((offer) => offer !== longitude && offer !== latitude);
    let name = 'location';
    while (offers.some((offer) => offer.name === name)) name += '_geo';
    offers.push({ ...longitude, name, latitudes: latitude.cells, index: 'geo', choices: ['geo'] });
  }
  return { offers, skipped, mark };
}

function degrees(cells: Cell[], limit: number): string[] {
  // No coordinate reaches a thousand, so whichever mark it has is the decimal one.
  const numbers = plainNumbers(
    cells.map((cell) => ({ ...cell, text: cell.text.replace(',', '.') })),
    '.',
  );
  const beyond = numbers.findIndex((number) => Math.abs(Number(number)) > limit);
  if (beyond !== -1) throw new SheetError({ kind: 'offTheMap', cell: cells[beyond] });
  return numbers;
}

function valuesOf(offer: Offer, mark: DecimalMark | undefined): string[] {
  const { cells, latitudes, index } = offer;
  if (latitudes) {
    const north = degrees(latitudes, WORLD.north);
    return degrees(cells, WORLD.east).map(
      (east, row) => east && north[row] && `${east},${north[row]}`,
    );
  }
  if (index === 'range' || (offer.isNumeric && !index)) return plainNumbers(cells, mark);
  // A filter or an exact index only matches values, so theirs can stay as they were written.
  const dates = !index || index === 'lex' ? plainDates(cells) : undefined;
  const values = dates ?? cells.map(({ text }) => text);
  const seen = new Set<string>();
  for (const [row, value] of index === 'exact' ? values.entries() : []) {
    if (value && seen.has(value)) throw new SheetError({ kind: 'repeated', cell: cells[row] });
    seen.add(value);
  }
  return values;
}

/** A first question that has an answer: the first row's filter value, and a range that holds that row. */
function firstQuestion(columns: Column[], row: string[]): string {
  const testBy = (kind: IndexKind, write: (value: string) => string) => {
    const place = columns.findIndex(({ index }, at) => index === kind && row[at]);
    return place === -1 ? [] : [`${columns[place].name} ${write(row[place])}`];
  };
  const equals = (value: string) => `= ${quoteValue(value)}`;
  const tests = [...testBy('filter', equals), ...testBy('range', (value) => `<= ${value}`)];
  if (tests.length > 0) return tests.join(' AND ');
  const place = row.findIndex(Boolean);
  const test =
    columns[place].index === 'geo' ? `WITHIN 5 km OF (${row[place]})` : equals(row[place]);
  return `${columns[place].name} ${test}`;
}

/** Throws a SheetError. */
export function scenarioFor({ offers, mark }: Upload): string {
  const schema: Schema = { entity: 'row', columns: offers };
  const columns = offers.map((offer) => valuesOf(offer, mark));
  const rows = columns[0]
    .map((_, row) => columns.map((values) => values[row]))
    .filter((row) => row.some(Boolean));
  if (rows.length === 0) throw new SheetError({ kind: 'noRows' });
  const csv = Papa.unparse([offers.map(({ name }) => name), ...rows], {
    newline: '\n',
    // A line that held only this word would end the block.
    quotes: (value) => value === 'CSV',
  });
  return [
    `@data sheet <<CSV\n${csv}\nCSV`,
    loadingLines(schema, FEED),
    questionLines(schema, firstQuestion(offers, rows[0])),
  ].join('\n');
}
