/** An outcome as rows of text, which two answers can be compared by however they got there. */
import { type Bytes, compareBytes } from '../engine/bytes.ts';
import { eachRow } from '../engine/inspect/table.ts';
import { escapeBytes } from '../engine/protocol/quote.ts';
import { doubleText, itemsOf, type Reply } from '../engine/protocol/reply.ts';
import type { Database } from '../engine/server/database.ts';
import { matchesGlob } from '../engine/structures/glob.ts';
import type { Value } from '../engine/values/value.ts';

/** `key` is the key that a row is about, if it is about one. */
export type Row = [text: string, key?: Bytes | undefined];

export const EMPTY = '(empty)';

const show = (bytes: Bytes): string => escapeBytes(bytes, true);

/** Sums in another order differ in their last digits, which is no difference in outcome. */
function rounded(text: string): string {
  return /^-?\d+\.\d{10,}(e[+-]?\d+)?$/.test(text)
    ? String(Number(Number(text).toPrecision(12)))
    : text;
}

/** A reply without its types: the integer 5 and the text "5" are one outcome. An error is its code. */
export function flatten(reply: Reply): string[] {
  if (reply === null) return ['(nil)'];
  if (typeof reply === 'boolean') return [String(Number(reply))];
  if (typeof reply !== 'object') return [rounded(show(String(reply)))];
  if (Array.isArray(reply) || 'items' in reply) return itemsOf(reply)!.flatMap(flatten);
  if (reply.type === 'null-array') return ['(nil)'];
  if (reply.type === 'earlier') return flatten(reply.reply);
  if (reply.type === 'double') return [rounded(doubleText(reply))];
  return [reply.type === 'error' ? reply.text.split(' ', 1)[0] : show(reply.text)];
}

export const plainly = (reply: Reply): string => flatten(reply).join(', ') || EMPTY;

export function rowsOfReply(reply: Reply | undefined, order: 'exact' | 'any' = 'exact'): Row[] {
  if (reply === undefined) return [];
  const texts = flatten(reply);
  if (texts.length === 0) return [[EMPTY]];
  return (order === 'any' ? texts.toSorted() : texts).map((text) => [text]);
}

function contentOf(value: Value): string[] {
  const rows: string[] = [];
  eachRow(value, 0, (cells) => rows.push(cells.map((cell) => rounded(show(cell))).join(' → ')) > 0);
  // Only a stream can be empty and still exist.
  if (rows.length === 0) return [EMPTY];
  return value.type === 'set' || value.type === 'hash' ? rows.sort() : rows;
}

function ttlOf(db: Database, key: Bytes, now: number): string {
  const deadline = db.deadlines.dict.peek(key)?.value;
  return `TTL ${deadline === undefined ? -1 : Math.round((Number(deadline) - now) / 1000)}`;
}

/** Reads such a row back. Negative for a key with no TTL. */
export const secondsIn = (row: string): number => Number(row.slice('TTL '.length));

/** The keys that have the name, or match it as a glob. */
export function rowsOfKeys(
  db: Database,
  pattern: Bytes,
  aspect: 'keys' | 'encoding' | 'ttl',
  now: number,
): Row[] {
  return db.keys
    .entries()
    .filter(
      ({ key }) => (key === pattern || matchesGlob(pattern, key)) && !db.deadlines.hasPassed(key),
    )
    .sort((a, b) => compareBytes(a.key, b.key))
    .flatMap(({ key, value }): Row[] => {
      if (aspect === 'keys') return contentOf(value).map((text) => [`${value.type} ${text}`, key]);
      return [[aspect === 'ttl' ? ttlOf(db, key, now) : value.encoding, key]];
    });
}
