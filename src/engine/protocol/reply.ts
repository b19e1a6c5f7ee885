/**
 * Replies are plain, typed data. They become redis-cli text, RESP or Lua values only at the edges.
 * The common kinds are JavaScript's own: a string is a bulk string, and a number is an integer.
 */
import type { Bytes } from '../bytes.ts';
import { formatDouble } from '../numbers/double.ts';
import type { Int64 } from '../numbers/integer.ts';

export type Reply =
  | Bytes
  | Int64
  | boolean
  | null
  | Reply[]
  | { type: 'status' | 'big-number'; text: Bytes }
  /** `isCounted` marks an error that a script only passes on, which INFO must not count again. */
  | { type: 'error'; text: Bytes; isCounted?: boolean }
  | { type: 'verbatim'; text: Bytes; format?: Bytes }
  /** `text` is there when the number has more digits than `value` can hold. */
  | { type: 'double'; value: number; text?: Bytes }
  | { type: 'null-array' }
  /** A reply that was given before a HELLO in the same transaction changed the protocol. */
  | { type: 'earlier'; protocol: Protocol; reply: Reply }
  /** `map`, `attribute` and `pairs` hold their items two by two. RESP3 nests each of `pairs`; RESP2 leaves them flat. */
  | { type: 'map' | 'pairs' | 'set' | 'push' | 'attribute'; items: Reply[] };

export type Protocol = 2 | 3;

/** Not one reply but any number, each sent by itself. SUBSCRIBE gives one for each channel. */
export class Replies {
  constructor(readonly items: Reply[]) {}
}

export const status = (text: Bytes): Reply => ({ type: 'status', text });
export const verbatim = (text: Bytes): Reply => ({ type: 'verbatim', text });
export const double = (value: number): Reply => ({ type: 'double', value });
export const decimal = (text: Bytes): Reply => ({ type: 'double', value: Number(text), text });
export const map = (items: Reply[]): Reply => ({ type: 'map', items });
export const fields = (record: Record<string, Reply>): Reply => map(Object.entries(record).flat());
export const pairs = (items: Reply[]): Reply => ({ type: 'pairs', items });
export const set = (items: Reply[]): Reply => ({ type: 'set', items });
export const push = (items: Reply[]): Reply => ({ type: 'push', items });

/** An error or a status is one line on the wire, so line breaks in it become spaces. */
export const oneLine = (text: Bytes): Bytes => text.replace(/[\r\n]/g, ' ');
export const error = (text: Bytes): Reply => ({ type: 'error', text: oneLine(text) });

export const OK = status('OK');
export const NULL_ARRAY: Reply = { type: 'null-array' };

export const isError = (reply: unknown): reply is Extract<Reply, { type: 'error' }> =>
  typeof reply === 'object' && (reply as { type?: string } | null)?.type === 'error';

/** The text of an error reply, and undefined for any other. */
export const errorText = (reply: Reply | undefined): Bytes | undefined =>
  isError(reply) ? reply.text : undefined;

export const doubleText = ({ value, text }: { value: number; text?: Bytes }): Bytes =>
  text ?? formatDouble(value);

/** The items of an aggregate reply, and undefined for any other. */
export function itemsOf(reply: Reply): Reply[] | undefined {
  if (typeof reply !== 'object' || reply === null) return undefined;
  if (Array.isArray(reply)) return reply;
  return 'items' in reply ? reply.items : undefined;
}

export function twoByTwo<Item>(items: Item[]): [Item, Item][] {
  return Array.from({ length: items.length / 2 }, (_, index) => [
    items[2 * index],
    items[2 * index + 1],
  ]);
}
