/** A condition as set algebra over index lookups. Every way but the full scan starts from this. */
import { type Bytes, fromText } from '../../engine/bytes.ts';
import type { Bound, Condition, Interval, Test } from './condition.ts';
import { allRowsKey, type IndexKind, indexKey, LEX_SEPARATOR, type Schema } from './schema.ts';

/** One read of one index. `operands` follow the key in its command. */
export interface Lookup {
  kind: IndexKind;
  key: Bytes;
  operands: Bytes[];
}

export type Plan =
  | Lookup
  | { kind: 'and'; keep: Plan[]; drop: Plan[] }
  | { kind: 'or'; parts: Plan[] };

const READERS: Record<IndexKind, string> = {
  filter: 'SMEMBERS',
  range: 'ZRANGEBYSCORE',
  exact: 'HMGET',
  lex: 'ZRANGEBYLEX',
  geo: 'GEOSEARCH',
};

export const commandOf = ({ kind, key, operands }: Lookup): Bytes[] => [
  READERS[kind],
  key,
  ...operands,
];

const scoreBound = (bound: Bound<number> | undefined, absent: string): Bytes =>
  bound ? `${bound.isOpen ? '(' : ''}${bound.value}` : absent;

/** All the members of one value lie between these two. */
const before = (value: string): Bytes => fromText(value) + LEX_SEPARATOR;
const after = (value: string): Bytes => `${fromText(value)}\x01`;

const lexBounds = ({ low, high }: Interval<string>): Bytes[] => [
  low ? `[${(low.isOpen ? after : before)(low.value)}` : '-',
  high ? `(${(high.isOpen ? before : after)(high.value)}` : '+',
];

/** Undefined if the column's index, if it has one, can't answer this kind of test. */
export function lookupFor(schema: Schema, test: Test): Lookup | undefined {
  const { index } = test.column;
  const key = indexKey(schema, test.column);
  const by = (kind: IndexKind, operands: Bytes[]) =>
    index === kind ? { kind, key, operands } : undefined;

  switch (test.kind) {
    case 'equals': {
      const value = fromText(test.value);
      if (index === 'filter') return { kind: index, key: key + value, operands: [] };
      return by('exact', [value]) ?? by('lex', [`[${before(test.value)}`, `(${after(test.value)}`]);
    }
    case 'numbers':
      return by('range', [scoreBound(test.low, '-inf'), scoreBound(test.high, '+inf')]);
    case 'texts':
      return by('lex', lexBounds(test));
    case 'prefix':
      // No byte of UTF-8 is 0xff.
      return by('lex', [`[${fromText(test.value)}`, `(${fromText(test.value)}\xff`]);
    case 'near': {
      const { longitude, latitude } = test.centre;
      const operands = ['FROMLONLAT', longitude, latitude, 'BYRADIUS', test.metres, 'm'];
      return by('geo', operands.map(String));
    }
    case 'contains':
      return undefined;
  }
}

/** Every test must have a lookup. */
export function planFor(schema: Schema, condition: Condition): Plan {
  if ('column' in condition) return lookupFor(schema, condition)!;
  const plan = (part: Condition) => planFor(schema, part);
  if (condition.kind === 'or') return { kind: 'or', parts: condition.parts.map(plan) };

  const parts = condition.kind === 'not' ? [condition] : condition.parts;
  const keep = parts.filter((part) => part.kind !== 'not').map(plan);
  const drop = parts.filter((part) => part.kind === 'not').map(({ part }) => plan(part));
  // An index lists the rows that have a value, and never those that lack it.
  if (keep.length === 0) keep.push({ kind: 'filter', key: allRowsKey(schema), operands: [] });
  return { kind: 'and', keep, drop };
}
