import { expect, test } from 'vitest';
import { openSession } from '../../../tests/session.ts';
import { snapshot } from '../../../tests/snapshot.ts';
import { memoryUsage } from './usage.ts';

async function databaseAfter(...lines) {
  const { server, play } = openSession();
  await play(...lines);
  return server.databases[0];
}

test.each([
  ['SET k v', true],
  ['SADD k 1 2', true],
  ['HSETEX k EX 10 FIELDS 1 a 1', true],
  ['@repeat 1..3000 RPUSH k item:${i}', true],
  ['@repeat 1..200 SADD k member:${i}', false],
  ['@repeat 1..200 ZADD k ${i} member:${i}', false],
])('after %s, that the figure is exact is %s', async (line, isExact) => {
  expect(memoryUsage(await databaseAfter(line), 'k').isExact).toBe(isExact);
});

test('measuring neither expires a key nor helps a rehash along', async () => {
  const db = await databaseAfter('@repeat 1..260 SADD k member:${i}', 'PEXPIRE k 1', '@wait 2ms');
  expect(db.keys.peek('k').value.store.target).toBeDefined();
  const before = snapshot(db);
  expect(memoryUsage(db, 'k').bytes).toBeGreaterThan(0);
  expect(memoryUsage(db, 'none')).toBeUndefined();
  expect(snapshot(db)).toBe(before);
});

// Real Redis 8.8 ends the rehash from 256 buckets after about 412 members.
test.each(['SADD k m${i}', 'ZADD k ${i} m${i}'])('%s takes one rehash step', async (line) => {
  const bytesAt = async (count) =>
    memoryUsage(await databaseAfter(`@repeat 1..${count} ${line}`), 'k').bytes;
  expect(await bytesAt(420)).toBeLessThan(await bytesAt(405));
});

test('a sample stands for the whole to within a hundredth', async () => {
  const db = await databaseAfter('@repeat 1..30000 HSET k field:${i} ${rand(0,999999)}');
  const share = memoryUsage(db, 'k').bytes / memoryUsage(db, 'k', Infinity).bytes;
  expect(Math.abs(share - 1)).toBeLessThan(0.01);
});
