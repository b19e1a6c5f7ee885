import fc from 'fast-check';

const member = fc.constantFrom('a', 'b', 'c', 'd', 'e', '가', '7', '70000', '-1', 'x'.repeat(70));
const number = fc.integer({ min: 0, max: 9 });
const line = (...words) =>
  fc
    .tuple(...words.map((word) => (typeof word === 'string' ? fc.constant(word) : word)))
    .map((all) => all.join(' '));

/** Thresholds so low that a few commands pass through every encoding. */
export const LOW_LIMITS =
  'CONFIG SET zset-max-listpack-entries 3 hash-max-listpack-entries 3 set-max-intset-entries 3 set-max-listpack-entries 4 list-max-listpack-size 2';

/** One line of a scenario. Between them they use every structure, chance, the clock and two clients. */
export const anyLine = fc.oneof(
  { weight: 4, arbitrary: line('ZADD z', number, member, number, member) },
  line('@repeat 1..12 ZADD z ${rand(0,9)} m${i}'),
  line('ZINCRBY z', number, member),
  line('ZREM z', member),
  line('ZRANK z', member),
  line('ZRANGE z', number, '-1'),
  line('ZRANGE z', number, '0 BYSCORE REV'),
  line('ZREMRANGEBYRANK z 1', number),
  line('ZPOPMIN z', number),
  line('ZRANDMEMBER z', number),
  line('ZINTERSTORE', fc.constantFrom('z', 'y'), '2 z s'),
  line('HSET h', member, member, member, member),
  line('HDEL h', member),
  line('HEXPIRE h', number, 'FIELDS 1', member),
  line('HSCAN h', number, 'COUNT 2'),
  line('SADD', fc.constantFrom('s', 't'), fc.oneof(number, member), number),
  line('SREM s', fc.oneof(number, member)),
  line('SPOP s', number),
  line(fc.constantFrom('SINTER', 'SUNION', 'SDIFF', 'SINTERSTORE s'), 's t'),
  line(fc.constantFrom('LPUSH', 'RPUSH'), 'l', member, member),
  line('LINSERT l BEFORE', member, member),
  line('LREM l 0', member),
  line('LTRIM l 1', number),
  line('BLPOP l 2'),
  line('SET k', member, 'EX 3'),
  line('APPEND k', member),
  line('SETBIT b', fc.nat(5000), '1'),
  line('BITFIELD b INCRBY u5', number, '3'),
  line('BITOP XOR', fc.constantFrom('b', 'c'), 'b k'),
  line('BITCOUNT b'),
  line('PFADD', fc.constantFrom('p', 'q'), member, member),
  line(
    fc.constantFrom('PFCOUNT p', 'PFCOUNT p q', 'PFMERGE p q', 'PFDEBUG TODENSE q', 'APPEND p x'),
  ),
  line('GEOADD g', number, number, member),
  line('GEOSEARCH g FROMLONLAT 5 5 BYRADIUS 400 km'),
  line(fc.constantFrom('DEL', 'TYPE', 'GET'), fc.constantFrom('z', 'h', 's', 'l', 'k')),
  line('RENAME', fc.constantFrom('z', 'h'), 'y'),
  line('SCAN 0 COUNT 3'),
  line(
    'CONFIG SET maxmemory',
    fc.constantFrom('0', '700300', '700900'),
    'maxmemory-policy',
    fc.constantFrom('allkeys-lru', 'allkeys-lfu', 'allkeys-random', 'volatile-ttl'),
  ),
  line(fc.constantFrom('MULTI', 'EXEC', '@client A', '@client B', '@wait 2s', '# note')),
);

export const anyScenario = fc
  .array(anyLine, { minLength: 1, maxLength: 30, size: 'max' })
  .map((lines) => [LOW_LIMITS, ...lines]);
