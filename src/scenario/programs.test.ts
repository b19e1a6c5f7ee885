import { expect, test } from 'vitest';
import { openSession, play } from '../../tests/session.ts';
import { parseScenario } from './parse.ts';
import { Recorder } from './recorder.ts';

const program = (client, ...code) => [`@program ${client} <<LUA`, ...code, 'LUA'];
const addOne = (client) =>
  program(client, "local n = redis.call('GET', 'n') or 0", "redis.call('SET', 'n', n + 1)");

test('programs send nothing until told, and then interleave as scheduled', async () => {
  expect(await play(...addOne('A'), ...addOne('B'), 'EXISTS n')).toEqual(['(integer) 0']);
  expect(
    await play(
      ...addOne('A'),
      ...addOne('B'),
      '@step A',
      '@finish B',
      '@step A',
      '@step A',
      'GET n',
    ),
  ).toEqual(['(nil)', '(nil)', 'OK', 'OK', '"1"']);
});

test('a program sees bound names and tables, and may send EVAL', async () => {
  const replies = await play(
    '@set factor 2',
    '@data rows <<CSV',
    'name,price',
    '"a, b",10',
    'CSV',
    ...program(
      'B',
      `redis.call('EVAL', 'return ARGV', 0, rows[1].name, rows[1].price * factor)`,
      "redis.call('PING')",
    ),
    '@finish B',
  );
  expect(replies).toEqual(['1) "a, b"\n2) "20"', 'PONG']);
});

test('its random numbers are the same however it is stepped', async () => {
  const dice = program('B', "for i = 1, 3 do redis.call('ECHO', math.random(1000)) end");
  const stepped = await play(...dice, '@step B', '@step B', '@step B');
  expect(new Set(stepped).size).toBe(3);
  expect(await play(...dice, '@finish B')).toEqual(stepped);
});

test('a blocked program goes on when it wakes, as far as it was allowed', async () => {
  const worker = program(
    'B',
    "local job = redis.call('BRPOP', 'q', 0)",
    "redis.call('ECHO', job[2])",
    "redis.call('PING')",
  );
  expect(await play(...worker, '@step B', '@step B', 'LPUSH q x')).toEqual([
    '(integer) 1',
    '1) "q"\n2) "x"',
    '"x"',
  ]);
});

test('a crash drops the transaction and the wait, and keeps what was written', async () => {
  const code = program(
    'B',
    "redis.call('INCR', 'a')",
    "redis.call('MULTI')",
    "redis.call('INCR', 'a')",
    "redis.call('EXEC')",
  );
  expect(
    (await play(...code, '@step B', '@step B', '@step B', '@crash B', '@finish B', 'GET a')).at(-1),
  ).toBe('"1"');
  expect(await play('BLPOP q 0', '@crash A', 'RPUSH q x', 'LLEN q')).toEqual([
    '(integer) 1',
    '(integer) 1',
  ]);
});

test.each([
  [program('B', 'return +'), 'line 2: The program of client B failed: unexpected symbol'],
  [
    [...program('B', "redis.call('PING')", "redis.call('NOPE')"), '@finish B'],
    "line 3: The program of client B failed: unknown command 'NOPE'",
  ],
  [[...program('B', 'while true do end')], 'instructions'],
  [['@step C'], 'line 1: Client C has no program'],
  [[...addOne('B'), ...addOne('B')], 'line 5: Client B is still in a program'],
  [
    ['@data t <<CSV', 'a,b', '1', 'CSV'],
    'line 1: Row 1 of the table has 1 cells, but the header names 2',
  ],
])('%j is a line error', async (lines, message) => {
  await expect(play(...lines)).rejects.toThrow(message);
});

test('the journal takes a step back', async () => {
  const session = openSession();
  const { journal } = session.server.runtime;
  await session.play(...addOne('B'), '@step B');
  journal.start();
  const { position } = journal;
  await session.play('@finish B');
  journal.moveTo(position);
  expect(await session.play('@finish B', 'GET n')).toEqual(['OK', '"1"']);
});

test('a pipeline is one round trip, and the bytes are those of RESP', async () => {
  const recorder = new Recorder();
  const lines = [
    ...program('B', "pipeline{{'SET', 'a', 1}, {'GET', 'a'}}", "redis.call('PING')"),
    '@finish B',
    '@pipeline',
    'PING',
    'PING',
    '@end',
  ];
  const costs = [];
  for (const statement of parseScenario(lines.join('\n')))
    costs.push((await recorder.record(statement)).cost);
  expect(costs[1]).toMatchObject({
    commands: 3,
    roundTrips: 2,
    bytesSent:
      '*3\r\n$3\r\nSET\r\n$1\r\na\r\n$1\r\n1\r\n*2\r\n$3\r\nGET\r\n$1\r\na\r\n*1\r\n$4\r\nPING\r\n'
        .length,
    bytesReceived: '+OK\r\n$1\r\n1\r\n+PONG\r\n'.length,
  });
  expect(costs.slice(2).map((cost) => cost.roundTrips)).toEqual([0, 1, 0, 0]);
});
