/** The commands that read a string, or edit a part of one. */
import type { Bytes } from '../../bytes.ts';
import { fail } from '../../errors.ts';
import type { Int64 } from '../../numbers/integer.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { AS_READER } from '../../server/database.ts';
import { ByteBuffer } from '../../structures/byte-buffer.ts';
import { LONGEST_STRING, StringValue } from '../../values/string.ts';
import { int64, integer, Options } from '../arguments.ts';
import { ALL_KEYS, type Definition, family, FIRST_KEY } from '../command.ts';
import { deadlineOf, parseStringOptions, TIME_SYNTAX } from './string-options.ts';
import { put } from './string-writes.ts';

/** Unlike a list index, an end that falls before the string is moved to its start. Empty if first > last. */
export function stringRange(
  start: Int64,
  end: Int64,
  size: number,
): { first: number; last: number } {
  const resolve = (index: Int64) => Math.max(Number(index) + (index < 0 ? size : 0), 0);
  return { first: resolve(start), last: Math.min(resolve(end), size - 1) };
}

function checkLength(length: number): void {
  if (length > LONGEST_STRING) fail('ERR string exceeds maximum allowed size (proto-max-bulk-len)');
}

function getWithTime({ db, runtime }: Client, args: Bytes[]): Reply {
  const [key] = args;
  const { expiry, persist } = parseStringOptions(new Options(args, 1), ['persist']);
  const value = db.get(key, 'string', AS_READER);
  if (!value) return null;
  const deadline = deadlineOf(expiry, runtime.now, 'getex');
  const text = value.get();
  if (deadline !== undefined) db.expireAt(key, deadline);
  if (persist && db.deadlines.remove(key)) db.touched(key, 'generic', 'persist');
  return text;
}

const getRange: Definition = {
  syntax: 'key start end',
  summary: 'Reads the bytes between two offsets. Negative ones count from the end.',
  complexity: 'O(N) to return N bytes',
  arity: 4,
  flags: ['readonly'],
  keys: FIRST_KEY,
  run({ db, runtime }, [key, ...bounds]) {
    const [start, end] = bounds.map((bound) => int64(bound));
    const value = db.get(key, 'string');
    if (!value || (start < 0 && start > end)) return '';
    const { first, last } = stringRange(start, end, value.size);
    return first > last ? '' : value.read(runtime, first, last + 1);
  },
};

export const stringCommands = family('string', {
  GET: {
    syntax: 'key',
    summary: 'Reads the string at a key.',
    complexity: 'O(1)',
    arity: 2,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run: ({ db }, [key]) => db.get(key, 'string')?.get() ?? null,
  },
  GETEX: {
    syntax: `key [${TIME_SYNTAX} | PERSIST]`,
    summary: 'Reads a string, and sets or clears its time to live.',
    complexity: 'O(1)',
    arity: -2,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run: getWithTime,
  },
  MGET: {
    syntax: 'key [key ...]',
    summary: 'Reads several strings, with nil for each key that holds none.',
    complexity: 'O(N) for N keys',
    arity: -2,
    flags: ['readonly', 'fast'],
    keys: ALL_KEYS,
    run: ({ db }, keys) =>
      keys.map((key) => {
        const value = db.find(key);
        return value?.type === 'string' ? value.get() : null;
      }),
  },
  STRLEN: {
    syntax: 'key',
    summary: 'Measures a string in bytes.',
    complexity: 'O(1)',
    arity: 2,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run: ({ db }, [key]) => db.get(key, 'string')?.size ?? 0,
  },
  DIGEST: {
    syntax: 'key',
    summary: 'Hashes a string to 16 hex digits, for SET and DELEX to compare later.',
    complexity: 'O(N) for N bytes',
    arity: 2,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run: ({ db }, [key]) => db.get(key, 'string')?.digest() ?? null,
  },
  GETRANGE: getRange,
  SUBSTR: getRange,
  APPEND: {
    syntax: 'key value',
    summary: 'Adds bytes at the end of a string, and returns its new length.',
    complexity: 'O(1) on average, since the room doubles',
    arity: 3,
    flags: ['write', 'denyoom', 'fast'],
    keys: FIRST_KEY,
    run({ db, runtime }, [key, text]) {
      const existing = db.get(key, 'string');
      checkLength((existing?.size ?? 0) + text.length);
      existing?.write(runtime, existing.size, text);
      const value = existing ?? put(db, key, text);
      db.changed(key, value, 'append');
      return value.size;
    },
  },
  SETRANGE: {
    syntax: 'key offset value',
    summary: 'Overwrites part of a string, padding with zero bytes to reach the offset.',
    complexity: 'O(N) to write or pad N bytes',
    arity: 4,
    flags: ['write', 'denyoom'],
    keys: FIRST_KEY,
    run({ db, runtime }, [key, offsetText, text]) {
      const offset = integer(offsetText);
      if (offset < 0) fail('ERR offset is out of range');
      const existing = db.get(key, 'string');
      if (text === '') return existing?.size ?? 0;
      const end = offset + text.length;
      checkLength(end);
      db.server.capacity?.claimPadding(existing?.size ?? 0, end);
      const value = existing ?? db.add(key, new StringValue('raw', new ByteBuffer(runtime, end)));
      value.write(runtime, offset, text);
      db.changed(key, value, 'setrange');
      return value.size;
    },
  },
});
