/**
 * The SCAN family. The server remembers nothing between calls: the cursor is a bucket's index, and
 * the order in which `Dict.scan` counts them is what lets a scan outlast a resize.
 */
import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX } from '../../errors.ts';
import { parseInt64 } from '../../numbers/integer.ts';
import { Dict, type DictEntry } from '../../structures/dict.ts';
import { matchesGlob } from '../../structures/glob.ts';
import type { HashValue } from '../../values/hash.ts';
import type { SetValue } from '../../values/set.ts';
import type { SortedIndex } from '../../values/sorted-index.ts';
import { SortedListpack } from '../../values/sorted-listpack.ts';
import type { SortedSetValue } from '../../values/sorted-set.ts';
import type { ValueOf } from '../../values/value.ts';
import { twoByTwo } from '../../protocol/reply.ts';
import { integer, Options } from '../arguments.ts';
import { type Definition, family, FIRST_KEY } from '../command.ts';
import { seventeenDigits } from './seventeen-digits.ts';

/** A call gives up after this many buckets for each element asked for, so a sparse table can't stall it. */
const BUCKETS_PER_ELEMENT = 10;
/** What C's `strtoull` takes: it allows leading space, a sign and leading zeros. */
const CURSOR = /^[ \t-\r]*([+-]?)0*(\d{1,20})(?:\0|$)/;
const OPTIONS = '[MATCH pattern] [COUNT count]';

interface Scan {
  cursor: number;
  count: number;
  pattern: Bytes;
  type?: string;
  noValues?: boolean;
}

/** Where the scan goes on, and each element found, alone or with its value. */
type Page = [cursor: number, elements: Bytes[][]];

/** Only the low bits are kept, since no table has more buckets than those can name. */
function parseCursor(text: Bytes): number {
  const [, sign, digits] = CURSOR.exec(text) ?? fail('ERR invalid cursor');
  if (BigInt(digits) >= 2n ** 64n || (parseInt64(text) ?? 0) < 0) fail('ERR invalid cursor');
  return Number(BigInt.asUintN(30, BigInt(sign + digits)));
}

function parseScan(cursor: number, options: Options, scanned: string): Scan {
  const scan: Scan = { cursor, count: 10, pattern: '*' };
  while (options.remaining > 0) {
    const word = options.keyword();
    if (word === 'count') scan.count = integer(options.next());
    else if (word === 'match') scan.pattern = options.next();
    else if (word === 'type' && scanned === 'keyspace') scan.type = options.keyword();
    else if (word !== 'novalues') fail(SYNTAX);
    else if (scanned === 'hash') scan.noValues = true;
    else fail('ERR NOVALUES option can only be used in HSCAN');
    if (scan.count < 1) fail(SYNTAX);
  }
  return scan;
}

/** COUNT counts the entries met, in whole buckets and before any filter. */
function scanDict<Item>(
  dict: Dict<Item>,
  { cursor, count, pattern }: Scan,
): [number, DictEntry<Item>[]] {
  const entries: DictEntry<Item>[] = [];
  let bucketsLeft = count * BUCKETS_PER_ELEMENT;
  do cursor = dict.scan(cursor, (entry) => entries.push(entry));
  while (cursor !== 0 && bucketsLeft-- > 0 && entries.length < count);
  return [cursor, entries.filter(({ key }) => matchesGlob(pattern, key))];
}

/** A compact value has no buckets, and comes whole whatever the cursor and the count. */
const wholePage = (elements: Bytes[][], { pattern }: Scan): Page => [
  0,
  elements.filter(([name]) => matchesGlob(pattern, name)),
];

function scanSet(set: SetValue, scan: Scan): Page {
  if (!(set.store instanceof Dict))
    return wholePage(
      set.members().map((member) => [member]),
      scan,
    );
  const [cursor, entries] = scanDict(set.store, scan);
  return [cursor, entries.map(({ key }) => [key])];
}

function scanHash(hash: HashValue, scan: Scan, now: number): Page {
  if (!(hash.store instanceof Dict)) return wholePage(twoByTwo(hash.pairs(now)), scan);
  const [cursor, entries] = scanDict(hash.store, scan);
  const live = entries.filter(({ key }) => (hash.timetable?.get(key) ?? now) >= now);
  return [cursor, live.map(({ key, value }) => [key, value])];
}

/** A skip list's scores come with seventeen digits here, unlike in any other reply. */
function scanSortedSet({ store }: SortedSetValue, scan: Scan): Page {
  if (store instanceof SortedListpack) return wholePage(twoByTwo(store.listpack.toArray()), scan);
  const [cursor, entries] = scanDict((store as SortedIndex).dict, scan);
  return [cursor, entries.map(({ key, value }) => [key, seventeenDigits(store.scoreAt(value))])];
}

function scanValue<Type extends 'hash' | 'set' | 'zset'>(
  type: Type,
  elements: string,
  readPage: (value: ValueOf<Type>, scan: Scan, now: number) => Page,
): Definition {
  return {
    syntax: `key cursor ${OPTIONS}${type === 'hash' ? ' [NOVALUES]' : ''}`,
    summary: `Reads the next few ${elements}. Start with cursor 0, and go on until it comes back.`,
    complexity: 'O(1) for each call, and O(N) for all N elements',
    arity: -3,
    flags: ['readonly'],
    keys: FIRST_KEY,
    run({ db, runtime }, args) {
      const start = parseCursor(args[1]);
      const value = db.get(args[0], type);
      if (!value) return ['0', []];
      const scan = parseScan(start, new Options(args, 2), type);
      const [cursor, found] = readPage(value, scan, runtime.now);
      return [String(cursor), scan.noValues ? found.map(([name]) => name) : found.flat()];
    },
  };
}

export const scanCommands = [
  ...family('generic', {
    SCAN: {
      syntax: `cursor ${OPTIONS} [TYPE type]`,
      summary: 'Names the next few keys. Start with cursor 0, and go on until it comes back.',
      complexity: 'O(1) for each call, and O(N) for all N keys',
      arity: -2,
      flags: ['readonly'],
      run({ db }, args) {
        const scan = parseScan(parseCursor(args[0]), new Options(args, 1), 'keyspace');
        const [cursor, entries] = scanDict(db.keys, scan);
        const keys: Bytes[] = [];
        for (const { key, value } of entries) {
          if (db.deadlines.hasPassed(key)) db.expire(key);
          else if ((scan.type ?? value.type) === value.type) keys.push(key);
        }
        return [String(cursor), keys];
      },
    },
  }),
  ...family('hash', { HSCAN: scanValue('hash', 'fields of a hash', scanHash) }),
  ...family('set', { SSCAN: scanValue('set', 'members of a set', scanSet) }),
  ...family('sorted-set', { ZSCAN: scanValue('zset', 'members of a sorted set', scanSortedSet) }),
];
