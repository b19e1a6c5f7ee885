/** The arguments of XREAD and XREADGROUP, which Redis reads with one parser. */
import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX } from '../../errors.ts';
import { addInt64 } from '../../numbers/integer.ts';
import { int64, integer, keywordOf, Options } from '../arguments.ts';

export interface Read {
  keys: Bytes[];
  /** One word for each key, not yet parsed. */
  ids: Bytes[];
  count: number;
  /** When to give up waiting. Absent without BLOCK. */
  deadline?: number;
  names?: { group: Bytes; consumer: Bytes };
  /** With CLAIM, how long an entry must have been idle. */
  leastIdle?: number;
  noAck?: boolean;
}

/** How many words must follow each option. */
const ARGUMENT_COUNTS = new Map(
  Object.entries({ count: 1, block: 1, claim: 1, group: 2, noack: 0, streams: 1 }),
);

/** The keys are the first half of what follows STREAMS, which is looked for from `start` on. */
export const keysAfterStreams =
  (start: number) =>
  (argv: Bytes[]): number[] => {
    const first =
      1 + argv.findIndex((word, index) => index >= start && keywordOf(word) === 'streams');
    const count = first === 0 ? 0 : Math.floor((argv.length - first) / 2);
    return Array.from({ length: count }, (_, place) => first + place);
  };

function parseDeadline(text: Bytes, now: number): number {
  const milliseconds = int64(text, 'ERR timeout is not an integer or out of range');
  if (milliseconds < 0) fail('ERR timeout is negative');
  if (milliseconds === 0) return Infinity;
  return Number(addInt64(milliseconds, now) ?? fail('ERR timeout is out of range'));
}

function parseLeastIdle(text: Bytes): number {
  const least = integer(text, 'ERR min-idle-time is not an integer or out of range');
  return least >= 0 ? least : fail('ERR min-idle-time must be a positive integer');
}

export function parseRead(name: 'xread' | 'xreadgroup', args: Bytes[], now: number): Read {
  const read: Read = { keys: [], ids: [], count: Infinity };
  const options = new Options(args);
  for (;;) {
    const keyword = options.keyword();
    if (options.remaining < (ARGUMENT_COUNTS.get(keyword) ?? Infinity)) fail(SYNTAX);
    if (keyword === 'streams') break;

    if (keyword === 'count') read.count = Math.max(integer(options.next()), 0) || Infinity;
    else if (keyword === 'block') read.deadline = parseDeadline(options.next(), now);
    else if (name === 'xread')
      fail(
        `ERR The ${keyword.toUpperCase()} option is only supported by XREADGROUP. You called XREAD instead.`,
      );
    else if (keyword === 'group') read.names = { group: options.next(), consumer: options.next() };
    else if (keyword === 'claim') read.leastIdle = parseLeastIdle(options.next());
    else read.noAck = true;
  }

  if (options.remaining % 2 === 1) {
    const choices = name === 'xread' ? "ID, '+', or '$'" : "ID or '>'";
    fail(
      `ERR Unbalanced '${name}' list of streams: for each stream key an ${choices} must be specified.`,
    );
  }
  read.keys = options.take(options.remaining / 2);
  read.ids = options.rest();
  return read;
}
