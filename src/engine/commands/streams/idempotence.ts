/** The options and commands by which a stream knows an entry that it has had before. */
import { type Bytes, fromArray, toArray } from '../../bytes.ts';
import { fail, SYNTAX } from '../../errors.ts';
import { xxh128 } from '../../numbers/xxh128.ts';
import { rotate, wrap } from '../../numbers/xxh3.ts';
import { OK, type Reply, twoByTwo } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { LONGEST_DURATION, MOST_RECEIPTS } from '../../values/stream-producers.ts';
import { integer, Options } from '../arguments.ts';
import { family, FIRST_KEY } from '../command.ts';
import { existingStream } from './access.ts';
import { exactId } from './ids.ts';
import { misuse } from './trim-options.ts';

export interface Idempotence {
  producer: Bytes;
  /** Absent when it is to come from the entry's content. */
  token?: Bytes;
}

/** XADD's IDMP or IDMPAUTO. Undefined if the keyword is neither, or lacks its arguments. */
export function parseIdempotence(
  keyword: string,
  options: Options,
  earlier: Idempotence | undefined,
): Idempotence | undefined {
  if (keyword !== 'idmp' && keyword !== 'idmpauto') return undefined;
  const count = keyword === 'idmp' ? 2 : 1;
  if (options.remaining < count) return undefined;
  if (earlier) misuse('IDMP/IDMPAUTO specified multiple times');
  const [producer, token] = options.take(count);
  if (producer === '') misuse(`${keyword.toUpperCase()} requires a non-empty producer ID`);
  if (token === '') misuse('IDMP requires a non-empty idempotent ID');
  return { producer, token };
}

function littleEndian(...words: bigint[]): Bytes {
  const view = new DataView(new ArrayBuffer(8 * words.length));
  words.forEach((word, index) => view.setBigUint64(8 * index, word, true));
  return fromArray(new Uint8Array(view.buffer));
}

/** Each pair is hashed by itself, so the order of an entry's fields makes no difference. */
export function contentToken(pairs: Bytes[]): Bytes {
  const sums = [0n, 0n];
  const flips = [0n, 0n];
  for (const [field, value] of twoByTwo(pairs)) {
    xxh128(toArray(field + littleEndian(BigInt(field.length)) + value)).forEach((half, index) => {
      sums[index] = wrap(sums[index] + half);
      flips[index] ^= half;
    });
  }
  return littleEndian(sums[0] ^ rotate(flips[1], 1n), sums[1] ^ rotate(flips[0], 1n));
}

const LIMITS = {
  'idmp-duration': { field: 'duration', most: LONGEST_DURATION, unit: 'seconds' },
  'idmp-maxsize': { field: 'capacity', most: MOST_RECEIPTS, unit: 'entries' },
} as const;

function configure({ db }: Client, args: Bytes[]): Reply {
  const [key] = args;
  const { producers } = existingStream(db, key);
  const wanted = new Map<'duration' | 'capacity', number>();
  for (const options = new Options(args, 1); options.remaining > 0;) {
    const keyword = options.keyword();
    if (keyword !== 'idmp-duration' && keyword !== 'idmp-maxsize') fail(SYNTAX);
    const { field, most, unit } = LIMITS[keyword];
    const name = keyword.toUpperCase();
    const text = options.next();
    if (wanted.has(field)) fail(`ERR ${name} specified multiple times`);
    const amount = integer(text);
    if (amount < 1 || amount > most) fail(`ERR ${name} must be between 1 and ${most} ${unit}`);
    wanted.set(field, amount);
  }
  if (wanted.size === 0) fail('ERR At least one parameter must be specified');

  const changes = [...wanted].filter(([field, amount]) => producers[field] !== amount);
  if (changes.length === 0) return OK;
  for (const [field, amount] of changes) producers.set(field, amount);
  producers.set('byName', undefined);
  db.server.keyRevised(db, key, 1);
  return OK;
}

function record({ db }: Client, [key, name, token, idText]: Bytes[]): Reply {
  const id = exactId(idText);
  if (name === '') fail('ERR producer ID must be non-empty');
  if (token === '') fail('ERR idempotent ID must be non-empty');
  const { log, producers } = existingStream(db, key);
  if (!log.has(id)) fail('ERR No such message in stream');

  const producer = producers.named(name);
  const earlier = producer.receipts.get(token);
  if (earlier?.id === id) return OK;
  if (earlier) fail('ERR IID already exists for this producer with a different stream ID');
  producers.remember(producer, token, id);
  db.server.keyRevised(db, key, 1);
  return OK;
}

export const idempotenceCommands = family('stream', {
  XCFGSET: {
    syntax: 'key [IDMP-DURATION duration] [IDMP-MAXSIZE size]',
    summary:
      'Sets how long a stream remembers producers’ tokens, and how many. A change clears them.',
    complexity: 'O(1)',
    arity: -2,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run: configure,
  },
  XIDMPRECORD: {
    syntax: 'key producer token id',
    summary: 'Records a producer’s token for an existing entry, as replication does.',
    complexity: 'O(1)',
    arity: 5,
    flags: ['write', 'denyoom', 'fast'],
    keys: FIRST_KEY,
    run: record,
  },
});
