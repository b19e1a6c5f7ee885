/** Where the rows that a check found part from those that it expected, with a little of each. */
import type { Bytes } from '../engine/bytes.ts';
import type { ValueType } from '../engine/values/value.ts';
import type { Check } from './format.ts';
import { EMPTY, type Row } from './observation.ts';

/** A reply or a key's value, in short. */
export interface Excerpt {
  type?: ValueType;
  /** A few items round the difference, and how many come before them. */
  items: string[];
  from: number;
  count: number;
  /** Whether there may be more than `count`, in rows that a student's sheet has no room for. */
  isAtLeast?: boolean;
}

export interface Difference {
  key?: Bytes;
  /** Absent if there is no such key, or no reply. */
  expected?: Excerpt;
  found?: Excerpt;
  /** A position, counted from 1, where order matters, and otherwise an item that one side lacks. */
  at?: number;
  missing?: string;
  extra?: string;
  /** The numbers of rows, in place of all the above, if they differ only past what was kept. */
  furtherOn?: { expected: number; found: number };
}

const ITEMS_SHOWN = 3;
const NEIGHBOUR_LENGTH = 32;

/** A row of a key's contents starts with its type. */
function valueIn(rows: Row[], hasType: boolean): { type?: ValueType; items: string[] } | undefined {
  if (rows.length === 0) return undefined;
  const texts = rows.map(([text]) => text);
  if (!hasType) return { items: texts.length === 1 && texts[0] === EMPTY ? [] : texts };
  const [type] = texts[0].split(' ', 1);
  const isEmpty = texts[0] === `stream ${EMPTY}`;
  return {
    type: type as ValueType,
    items: isEmpty ? [] : texts.map((text) => text.slice(type.length + 1)),
  };
}

function excerptOf({ type, items }: { type?: ValueType; items: string[] }, at: number): Excerpt {
  const from = Math.max(Math.min(at - 1, items.length - ITEMS_SHOWN), 0);
  const clipped = (text: string, index: number) =>
    from + index === at || text.length <= NEIGHBOUR_LENGTH
      ? text
      : `${text.slice(0, NEIGHBOUR_LENGTH)}…`;
  return {
    type,
    items: items.slice(from, from + ITEMS_SHOWN).map(clipped),
    from,
    count: items.length,
  };
}

/** Where both are sorted, the one that sorts first is the one that the other side lacks. */
const isLacking = (wanted?: string, got?: string): boolean =>
  got === undefined || (wanted !== undefined && wanted < got);

/** `kept` are the first of `count` expected rows. */
export function difference(check: Check, kept: Row[], count: number, found: Row[]): Difference {
  let index = kept.findIndex(([text, key], at) => text !== found[at]?.[0] || key !== found[at][1]);
  if (index === -1 && kept.length === count && found.length > count) index = count;
  if (index === -1) {
    // The key is known only if there is just one.
    const only = kept.at(0)?.[1];
    const key = found.every((row) => row[1] === only) ? only : undefined;
    return { key, furtherOn: { expected: count, found: found.length } };
  }

  const keys = [kept.at(index)?.[1], found.at(index)?.[1]];
  const key = isLacking(keys[0], keys[1]) ? keys[0] : keys[1];
  const isOwn = (row: Row) => row[1] === key;
  const [wanted, got] = [kept, found].map((rows) => valueIn(rows.filter(isOwn), 'keys' in check));
  const at = index - (wanted ? kept : found).findIndex(isOwn);
  const result: Difference = {
    key,
    expected: wanted && excerptOf(wanted, at),
    found: got && excerptOf(got, at),
  };
  if (result.expected && kept.length < count && isOwn(kept.at(-1)!)) {
    if (key === undefined) result.expected.count = count;
    else result.expected.isAtLeast = true;
  }

  if (!wanted || !got || wanted.type !== got.type) return result;
  const lengths = [result.expected!.count, got.items.length];
  if (Math.max(...lengths) < 2 || Math.min(...lengths) === 0) return result;
  const order = 'reply' in check ? check.reply : 'probe' in check && check.order;
  if (order !== 'any' && wanted.type !== 'set' && wanted.type !== 'hash')
    return { ...result, at: at + 1 };
  const [want, have] = [wanted.items.at(at), got.items.at(at)];
  // A field with another value is not lacking, and the excerpts show both values.
  const [field, otherField] = [want, have].map((item) => item?.split(' → ')[0]);
  if (field === otherField) return result;
  return isLacking(want, have) ? { ...result, missing: want } : { ...result, extra: have };
}
