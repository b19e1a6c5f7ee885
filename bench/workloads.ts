/** The commands that are timed, and the data that they run on. */

/** redis-benchmark puts a number below the key's size here, written with twelve digits. */
export const ANY = '__rand_int__';
export const SIZES = [10, 10_000, 1_000_000];

const BATCH = 1000;
const padded = (index: number) => String(index).padStart(12, '0');
/** Evenly spread, and in no order. */
const scattered = (index: number, salt: number) => ((index + 1) * salt) % 1;

function* batches(head: string[], size: number, words: (index: number) => string[]) {
  for (let first = 0; first < size; first += BATCH) {
    const length = Math.min(BATCH, size - first);
    yield [...head, ...Array.from({ length }, (_, offset) => words(first + offset)).flat()];
  }
}

export interface Family {
  load: (size: number) => Iterable<string[]>;
  commands: string[];
}

export const PAGE = 'x'.repeat(100);
const member = (index: number) => `m:${padded(index)}`;

export const FAMILIES: Family[] = [
  {
    load: (size) => batches(['MSET'], size, (index) => [`k:${padded(index)}`, String(index)]),
    commands: [
      `GET k:${ANY}`,
      `EXISTS k:${ANY}`,
      `INCR k:${ANY}`,
      `SET k:${ANY} hello`,
      `MGET k:${ANY} k:${ANY} k:${ANY}`,
      `EXPIRE k:${ANY} 3600`,
      `TTL k:${ANY}`,
      `EVAL return(redis.call('GET',KEYS[1])) 1 k:${ANY}`,
    ],
  },
  {
    load: (size) => [
      ['SET', 'bits', 'K'.repeat(Math.ceil(size / 8))],
      ['SETBIT', 'bits', '0', '1'],
    ],
    commands: ['SETBIT bits 7 1', 'GETBIT bits 7', 'BITCOUNT bits'],
  },
  {
    load: (size) => batches(['HSET', 'hash'], size, (index) => [member(index), String(index)]),
    commands: [`HGET hash m:${ANY}`, `HINCRBY hash m:${ANY} 1`, `HSET hash m:${ANY} hello`],
  },
  {
    load: (size) => batches(['RPUSH', 'list'], size, (index) => [member(index)]),
    commands: ['LRANGE list 0 9', 'LINDEX list -3', 'RPOPLPUSH list list', 'RPUSH list hello'],
  },
  {
    *load(size) {
      yield* batches(['SADD', 'set'], size, (index) => [member(index)]);
      yield* batches(['SADD', 'other'], size, (index) => [member(index + size / 2)]);
    },
    commands: [
      `SISMEMBER set m:${ANY}`,
      `SADD set m:${ANY}`,
      'SRANDMEMBER set',
      'SINTER set other',
    ],
  },
  {
    load: (size) =>
      batches(['ZADD', 'board'], size, (index) => [
        String(Math.floor(scattered(index, Math.SQRT2) * size)),
        member(index),
      ]),
    commands: [
      `ZSCORE board m:${ANY}`,
      `ZRANK board m:${ANY}`,
      'ZRANGE board 0 9',
      `ZRANGEBYSCORE board ${ANY} +inf LIMIT 0 10`,
      `ZADD board ${ANY} m:${ANY}`,
      `ZINCRBY board 1 m:${ANY}`,
    ],
  },
  {
    load: (size) =>
      batches(['GEOADD', 'places'], size, (index) => [
        (126 + 3 * scattered(index, Math.SQRT2)).toFixed(6),
        (35 + 3 * scattered(index, Math.PI)).toFixed(6),
        member(index),
      ]),
    commands: [
      `GEODIST places m:${ANY} m:${ANY}`,
      `GEOSEARCH places FROMMEMBER m:${ANY} BYRADIUS 1 km ASC`,
    ],
  },
  {
    *load(size) {
      for (let index = 1; index <= size; index++)
        yield ['XADD', 'events', String(index), 'user', member(index)];
    },
    commands: [`XRANGE events ${ANY} + COUNT 10`, 'XADD events * user hello'],
  },
  {
    load: (size) => batches(['PFADD', 'visitors'], size, (index) => [member(index)]),
    commands: [`PFADD visitors m:${ANY}`, 'PFCOUNT visitors'],
  },
  {
    // At the largest size the limit holds only some of the keys, so a write often evicts one.
    *load(size) {
      yield [
        'CONFIG',
        'SET',
        'maxmemory-policy',
        'allkeys-lru',
        'maxmemory',
        String(5_000_000 + 40 * size),
      ];
      for (let index = 0; index < size; index++)
        yield ['SETEX', `evicted:${padded(index)}`, '3600', PAGE];
    },
    commands: [`SETEX evicted:${ANY} 3600 ${PAGE}`],
  },
];

/** Their work grows with the key, so they are run fewer times on a large one. */
const WHOLE_KEY: Record<string, number> = { SINTER: 10, BITCOUNT: 50_000, GEOSEARCH: 5000 };
const REQUESTS = 64_000;

export function requestsFor(command: string, size: number): number {
  const cheapUpTo = WHOLE_KEY[command.split(' ')[0]] ?? Infinity;
  return Math.max(Math.round(REQUESTS * Math.min(cheapUpTo / size, 1)), 2);
}

/** A word as it comes from a socket: one new, flat string. */
export const asReceived = (word: string) => Buffer.from(word).toString('latin1');

/** What redis-benchmark would send. */
export function requestsOf(command: string, size: number): string[][] {
  const draw = () => padded(Math.floor(Math.random() * size));
  return Array.from({ length: requestsFor(command, size) }, () =>
    command.split(' ').map((word) => asReceived(word.replace(ANY, draw))),
  );
}
