/**
 * Which columns the rows have, how each is indexed, and the keys that follow from that. A scenario
 * states it with `@set entity product` and `@set columns "price:range color:filter stock"`.
 */
import { type Bytes, compareBytes, fromText } from '../../engine/bytes.ts';

export const INDEX_KINDS = ['range', 'filter', 'exact', 'lex', 'geo'] as const;
export type IndexKind = (typeof INDEX_KINDS)[number];

export interface Column {
  name: string;
  index?: IndexKind;
}

export interface Schema {
  /** What a row is called. The rows are the hashes `entity:1`, `entity:2` and so on. */
  entity: string;
  columns: Column[];
}

/** A member of a lexicographic index is the value, this byte, and the row's key. */
export const LEX_SEPARATOR = '\0';

const COLUMN = /^([\p{L}\p{M}\p{N}_]+)(?::(\w+))?$/u;

/** Undefined if either is malformed. */
export function readSchema(entity: string, columnList: string): Schema | undefined {
  const columns: Column[] = [];
  for (const word of columnList.trim().split(/\s+/)) {
    const [, name, kind] = COLUMN.exec(word) ?? [];
    const index = INDEX_KINDS.find((known) => known === kind);
    if (!name || (kind && !index)) return undefined;
    columns.push({ name, index });
  }
  return /^\w+$/.test(entity) ? { entity, columns } : undefined;
}

export const writeColumns = (columns: Column[]): string =>
  columns.map(({ name, index }) => (index ? `${name}:${index}` : name)).join(' ');

export const rowPrefix = ({ entity }: Schema): Bytes => `${entity}:`;

/** The set of every row, which NOT subtracts from. */
export const allRowsKey = ({ entity }: Schema): Bytes => `${entity}s:all`;

/** A filter index has a set for each value, so this is only the start of its keys. */
export const indexKey = ({ entity }: Schema, { name, index }: Column): Bytes =>
  fromText(index === 'filter' ? `${entity}s:${name}:` : `${entity}s:by_${name}`);

/** Orders row keys so that `product:9` comes before `product:10`. */
export const byNumber = (a: Bytes, b: Bytes): number => a.length - b.length || compareBytes(a, b);
