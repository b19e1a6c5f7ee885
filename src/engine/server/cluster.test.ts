import { expect, test } from 'vitest';
import { openSession, play } from '../../../tests/session.ts';
import { Journal } from '../runtime/journal.ts';
import { crc16, SLOT_COUNT } from '../structures/hash-slot.ts';
import { Cluster, MOST_NODES } from './cluster.ts';

const rangesOf = (nodes: number) => new Cluster(new Journal(), nodes).nodes;

test('CRC16 gives XMODEM’s check value', () => {
  expect(crc16('123456789')).toBe(0x31c3);
});

test.each([
  [3, [5460, 10_922, 16_383]],
  [5, [3276, 6553, 9829, 13_106, 16_383]],
  [6, [2730, 5460, 8191, 10_922, 13_652, 16_383]],
])('%i nodes get the ranges that redis-cli gives them', (nodes, ends) => {
  expect(rangesOf(nodes).map(({ last }) => last)).toEqual(ends);
});

test('any number of nodes share all slots about evenly', () => {
  for (let nodes = 1; nodes <= MOST_NODES; nodes++) {
    const sizes = rangesOf(nodes).map(({ first, last }) => last + 1 - first);
    expect(sizes.reduce((sum, size) => sum + size)).toBe(SLOT_COUNT);
    expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(2);
  }
});

test('a server becomes a cluster with the keys that it has, until that is undone', async () => {
  const session = openSession();
  const { journal } = session.server.runtime;
  journal.start();
  await session.play('MSET a 1 b 2');
  const before = journal.position;
  expect(await session.play('@cluster 3', 'GET a', 'EXISTS a b')).toEqual([
    '"1"',
    expect.stringContaining('CROSSSLOT'),
  ]);
  journal.moveTo(before);
  expect(await session.play('EXISTS a b')).toEqual(['(integer) 2']);
});

test.each([
  [['@cluster 0'], '1 to 1,000 nodes'],
  [['@cluster 1001'], '1 to 1,000 nodes'],
  [['@cluster three'], 'as in: @cluster 3'],
  [['SELECT 1', '@cluster 3'], 'only database 0'],
  [['SET a 1', 'MOVE a 1', '@cluster 3'], 'only database 0'],
])('%j is a line error', async (lines, cause) => {
  await expect(play(...lines)).rejects.toThrow(cause);
});
