/** The arguments of the commands that take `FIELDS numfields field …`. Redis has three dialects. */
import { type Bytes, untilNul } from '../../bytes.ts';
import { fail, invalidExpireTime, wrongArity } from '../../errors.ts';
import { parseInt64 } from '../../numbers/integer.ts';
import { LATEST_DEADLINE } from '../../values/hash.ts';
import { int64, keywordOf, Options } from '../arguments.ts';
import { isTimeUnit, type TimeUnit, toDeadline } from '../time.ts';

const INT32_MAX = 2 ** 31 - 1;
const CONDITIONS = ['nx', 'xx', 'gt', 'lt'] as const;

export type Condition = (typeof CONDITIONS)[number];

export interface AccessOptions {
  /** Fields, or for HSETEX field, value, field, value. */
  words: Bytes[];
  condition?: 'fnx' | 'fxx';
  expiry?: number | 'persist' | 'keepttl';
}

export function fieldDeadline(text: Bytes, unit: TimeUnit, now: number, name: string): number {
  const amount = int64(text);
  if (amount < 0) fail('ERR invalid expire time, must be >= 0');
  const deadline = Number(toDeadline(amount, unit, now) ?? Infinity);
  return deadline <= LATEST_DEADLINE ? deadline : fail(invalidExpireTime(name));
}

function fieldCount(text: Bytes, limit: number, message: string): number {
  const count = Number(parseInt64(text) ?? 0);
  return count >= 1 && count <= limit ? count : fail(message);
}

/** For commands with no options: the list comes straight after the key, and nothing follows it. */
export function parseFields([, keyword, count, ...fields]: Bytes[]): Bytes[] {
  if (keywordOf(keyword) !== 'fields')
    fail('ERR Mandatory argument FIELDS is missing or not at the right position');
  if (
    fieldCount(count, Infinity, 'ERR Number of fields must be a positive integer') !== fields.length
  )
    fail('ERR The `numfields` parameter must match the number of arguments');
  return fields;
}

/** For commands whose options may come before or after the list. `accept` tells if it knows one. */
function parseAnyOrder(
  options: Options,
  readWordCount: () => number,
  accept: (keyword: string) => boolean,
): Bytes[] {
  let words: Bytes[] | undefined;
  while (options.remaining > 0) {
    const typed = options.next();
    const keyword = keywordOf(typed);
    if (keyword === 'fields') {
      if (words) fail('ERR FIELDS keyword specified multiple times');
      const count = readWordCount();
      words =
        count <= options.remaining ? options.take(count) : fail('ERR wrong number of arguments');
    } else if (!accept(keyword)) {
      fail(`ERR unknown argument: ${untilNul(typed)}`);
    }
  }
  return words ?? fail('ERR missing FIELDS argument');
}

/** What follows the time in HEXPIRE and its kin. */
export function parseExpireOptions(args: Bytes[]): { fields: Bytes[]; condition?: Condition } {
  const options = new Options(args);
  const conditions = new Set<Condition>();
  const fields = parseAnyOrder(
    options,
    () => {
      if (options.remaining < 2)
        fail('ERR FIELDS requires at least numfields and one field argument');
      return fieldCount(
        options.next(),
        INT32_MAX,
        'ERR Parameter `numFields` should be greater than 0',
      );
    },
    (keyword) => {
      const condition = CONDITIONS.find((known) => known === keyword);
      if (condition) conditions.add(condition);
      return condition !== undefined;
    },
  );
  if (conditions.size > 1) fail('ERR Multiple condition flags specified');
  return { fields, condition: [...conditions][0] };
}

export function parseAccessOptions(
  name: 'hgetex' | 'hsetex',
  args: Bytes[],
  now: number,
): AccessOptions {
  const options = new Options(args, 1);
  const writes = name === 'hsetex';
  const timeless = writes ? 'keepttl' : 'persist';
  const parsed: Omit<AccessOptions, 'words'> = {};

  function readWordCount(): number {
    if (options.remaining === 0) fail(wrongArity(name));
    return fieldCount(options.next(), INT32_MAX, 'ERR invalid number of fields') * (writes ? 2 : 1);
  }

  function accept(keyword: string): boolean {
    if (writes && (keyword === 'fnx' || keyword === 'fxx')) {
      if (parsed.condition) fail('ERR Only one of FXX or FNX arguments can be specified');
      parsed.condition = keyword;
      return true;
    }
    if (keyword !== timeless && !isTimeUnit(keyword)) return false;
    if (parsed.expiry !== undefined)
      fail(
        `ERR Only one of EX, PX, EXAT, PXAT or ${timeless.toUpperCase()} arguments can be specified`,
      );
    if (!isTimeUnit(keyword)) parsed.expiry = timeless;
    else if (options.remaining === 0) fail('ERR missing expire time');
    else parsed.expiry = fieldDeadline(options.next(), keyword, now, name);
    return true;
  }

  const words = parseAnyOrder(options, readWordCount, accept);
  return { words, ...parsed };
}
