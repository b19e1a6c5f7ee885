import { expect, test } from 'vitest';
import { openSession, play } from '../../../tests/session.ts';

test('a key lives through its deadline, and a read just after it finds nothing', async () => {
  const replies = await play(
    'SET k v PX 50',
    '@wait 50ms',
    'GET k',
    '@wait 1ms',
    'DBSIZE',
    'GET k',
    'DBSIZE',
  );
  expect(replies).toEqual(['OK', '"v"', '(integer) 1', '(nil)', '(integer) 0']);
});

test('the next tick removes keys and fields that no one asks for', async () => {
  const session = openSession();
  await session.play('SET k v PX 50', 'HSET h a 1 b 2', 'HPEXPIRE h 50 FIELDS 1 a', '@wait 99ms');
  expect(await session.play('DBSIZE', 'HLEN h')).toEqual(['(integer) 2', '(integer) 2']);
  expect(await session.play('@wait 1ms', 'DBSIZE', 'HLEN h')).toEqual([
    '(integer) 1',
    '(integer) 1',
  ]);
});

test('a few stale keys among many are found by sampling, some ticks later', async () => {
  const session = openSession();
  await session.play(
    '@repeat 1..2000 SET kept:${i} v EX 999999',
    '@repeat 1..20 SET stale:${i} v PX 50',
    '@wait 100ms',
  );
  const [db] = session.server.databases;
  expect(db.keys.size).toBeGreaterThan(2010);
  await session.play('@wait 20s');
  expect(db.keys.size).toBe(2000);
});

test('no tick is due while nothing can expire', async () => {
  const { server, play } = openSession();
  await play('SET k v EX 86400');
  expect(server.nextTick).toBe(server.runtime.now + 86_400_100);
  await play('@wait 30d');
  expect(server.nextTick).toBe(Infinity);
});

test('two waits leave what one wait of their sum leaves', async () => {
  const setUp = [
    '@repeat 1..500 SET k${i} v PX ${rand(1,9000)}',
    '@repeat 1..600 HSETEX h PX ${rand(1,9000)} FIELDS 1 f${i} v',
  ];
  const look = ['DBSIZE', 'HLEN h', 'KEYS *', 'HKEYS h'];
  const once = await play(...setUp, '@wait 4321ms', ...look);
  expect(await play(...setUp, '@wait 1234ms', '@wait 3087ms', ...look)).toEqual(once);
});

test('idle time runs on the clock, and frequency falls by one a minute', async () => {
  const idle = await play(
    'SET k v',
    '@wait 90s',
    'TTL k',
    'OBJECT IDLETIME k',
    'GET k',
    'OBJECT IDLETIME k',
  );
  expect([idle[2], idle[4]]).toEqual(['(integer) 90', '(integer) 0']);
  const counted = await play(
    'CONFIG SET maxmemory-policy allkeys-lfu',
    'SET k v',
    '@wait 3m',
    'OBJECT FREQ k',
  );
  expect(counted.at(-1)).toBe('(integer) 2');
});
