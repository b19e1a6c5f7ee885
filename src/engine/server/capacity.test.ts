import { expect, test } from 'vitest';
import { openSession, play } from '../../../tests/session.ts';
import { totalMemory } from '../memory/total.ts';
import { Capacity } from './capacity.ts';

const LIMIT = 2 ** 20;
const FULL = /^\(error\) OOM Keyglass holds at most 1 MB of data/;
const FILLER = 'x'.repeat(200);

function smallServer() {
  const session = openSession();
  session.server.capacity = new Capacity(session.server, LIMIT);
  return session;
}

test.each([
  'SETBIT k 4294967295 1',
  'SETRANGE k 536870911 x',
  'BITFIELD k SET u8 4294967288 1',
  `EVAL "return redis.call('SETBIT', 'k', 4294967295, 1)" 0`,
])('%s says what Redis would allocate, and makes no key', async (line) => {
  expect(await play(line, 'EXISTS k')).toEqual([
    expect.stringContaining('Redis would allocate 512 MB'),
    '(integer) 0',
  ]);
});

test.each([
  [`@repeat 1..9000 SET k\${i} ${FILLER}`],
  ['@repeat 1..30000 ZADD k ${i} m${i}'],
  [`@repeat 1..9000 HSET k f\${i} ${FILLER}`],
  [`@repeat 1..100 RPUSH k ${FILLER}`, '@repeat 1..90 COPY k copy${i}'],
  [`@repeat 1..100 RPUSH k ${FILLER}`, '@repeat 1..90 SORT k ALPHA STORE copy${i}'],
  ['@repeat 1..500 SADD k m${i}', '@repeat 1..200 SUNIONSTORE copy${i} k'],
  ['SETBIT k 160000 1', '@repeat 1..90 BITOP NOT copy${i} k'],
  [`EVAL "for i = 1, 9000 do redis.call('SET', i, '${FILLER}') end" 0`],
  ['DEBUG POPULATE 9000 k 200'],
])('data is refused only once it is over the limit, and soon after: %#', async (...lines) => {
  const session = smallServer();
  expect((await session.play(...lines)).at(-1)).toMatch(FULL);
  expect(totalMemory(session.server)).toBeGreaterThan(LIMIT);
  expect(totalMemory(session.server)).toBeLessThan(LIMIT * 1.25);
});

test('a string that is appended to counts with its spare room', async () => {
  const session = smallServer();
  expect((await session.play(`@repeat 1..9000 APPEND k ${FILLER}`)).at(-1)).toMatch(FULL);
  expect(totalMemory(session.server)).toBeGreaterThan(LIMIT);
  expect(session.server.databases[0].keys.peek('k').value.size).toBeLessThan(LIMIT);
});

test('overwriting is not growing', async () => {
  const replies = await smallServer().play(`@repeat 1..20000 SET k ${FILLER}`);
  expect(new Set(replies)).toEqual(new Set(['OK']));
});

test.each(['FLUSHALL', '@wait 11s'])(
  'a full server still reads, and %s makes room',
  async (line) => {
    const session = smallServer();
    await session.play(`@repeat 1..9000 SET k\${i} ${FILLER} EX 10`);
    expect(await session.play('STRLEN k1', 'SET a 1')).toEqual([
      '(integer) 200',
      expect.stringMatching(FULL),
    ]);
    expect((await session.play(line, 'SET a 1')).at(-1)).toBe('OK');
  },
);

test('lines that were taken back don’t move the point of refusal', async () => {
  const fill = `@repeat 1..9000 SET k\${i} ${FILLER}`;
  const session = smallServer();
  const { journal } = session.server.runtime;
  journal.start();
  const { position } = journal;
  await session.play(`@repeat 1..2500 SET other ${FILLER}`);
  journal.moveTo(position);
  expect(await session.play(fill)).toEqual(await smallServer().play(fill));
});
