/**
 * Each kind of index, seen as entries that pair a row with a value. A row's hash implies at most one
 * entry in each index, and the index is right when it holds those entries and no others.
 */
import { type Bytes, fromText } from '../../engine/bytes.ts';
import { formatDouble, parseDouble } from '../../engine/numbers/double.ts';
import { decode, encode } from '../../engine/structures/geohash.ts';
import type { Runner } from '../../scenario/runner.ts';
import { allRowsKey, type Column, indexKey, LEX_SEPARATOR, type Schema } from './schema.ts';
import { keysStarting, valueAt } from './stored.ts';

export interface Index {
  /** Absent for the set of all rows. */
  field?: Bytes;
  keyFor(value: Bytes): Bytes;
  /** The value of the entry that a row's fields call for. */
  implied(fields: Map<Bytes, Bytes> | undefined): Bytes | undefined;
  each(visit: (row: Bytes, value: Bytes) => void): void;
  /** Unlike `each`, this may move a rehash along. */
  has(row: Bytes, value: Bytes): boolean;
  /** A value as a person would write it. */
  show(value: Bytes): Bytes;
}

function geoScore(place: Bytes): number {
  const [longitude, latitude] = place.split(',').map(Number);
  return encode({ longitude, latitude });
}

function showPlace(score: Bytes): Bytes {
  const { longitude, latitude } = decode(Number(score));
  return `${longitude.toFixed(4)},${latitude.toFixed(4)}`;
}

function columnIndex(runner: Runner, schema: Schema, column: Column): Index {
  const key = indexKey(schema, column);
  const field = fromText(column.name);
  const sorted = () => valueAt(runner, key, 'zset');
  const plain = {
    field,
    keyFor: () => key,
    implied: (fields?: Map<Bytes, Bytes>) => fields?.get(field),
    show: (value: Bytes) => value,
  };
  const scored = (scoreOf: (text: Bytes) => number | undefined): Index => ({
    ...plain,
    implied(fields) {
      const text = fields?.get(field);
      // Adding zero makes -0 the 0 that it equals.
      return text === undefined ? undefined : formatDouble((scoreOf(text) ?? NaN) + 0);
    },
    each: (visit) => sorted()?.each((row, score) => visit(row, formatDouble(score + 0))),
    has: (row, value) => sorted()?.score(row) === parseDouble(value),
  });

  switch (column.index!) {
    case 'range':
      return scored(parseDouble);
    case 'geo':
      return { ...scored(geoScore), show: showPlace };
    case 'filter':
      return {
        ...plain,
        keyFor: (value) => key + value,
        each(visit) {
          for (const set of keysStarting(runner, key))
            valueAt(runner, set, 'set')?.each((row) => visit(row, set.slice(key.length)));
        },
        has: (row, value) => valueAt(runner, key + value, 'set')?.has(row) ?? false,
      };
    case 'exact':
      return {
        ...plain,
        each: (visit) => valueAt(runner, key, 'hash')?.each((value, row) => visit(row, value)),
        has: (row, value) => valueAt(runner, key, 'hash')?.get(value) === row,
      };
    case 'lex':
      return {
        ...plain,
        each: (visit) =>
          sorted()?.each((member) => {
            const cut = member.lastIndexOf(LEX_SEPARATOR);
            visit(member.slice(cut + 1), member.slice(0, Math.max(cut, 0)));
          }),
        has: (row, value) => sorted()?.score(value + LEX_SEPARATOR + row) !== undefined,
      };
  }
}

function allRowsIndex(runner: Runner, schema: Schema): Index {
  const key = allRowsKey(schema);
  return {
    keyFor: () => key,
    implied: (fields) => fields && '',
    each: (visit) => valueAt(runner, key, 'set')?.each((row) => visit(row, '')),
    has: (row) => valueAt(runner, key, 'set')?.has(row) ?? false,
    show: (value) => value,
  };
}

export const indexesOf = (runner: Runner, schema: Schema): Index[] => [
  ...schema.columns
    .filter(({ index }) => index)
    .map((column) => columnIndex(runner, schema, column)),
  allRowsIndex(runner, schema),
];
