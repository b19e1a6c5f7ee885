/** What real Redis can't judge: the limits, the seed, and that no script outlives its run. */
import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openSession, play } from '../../../tests/session.ts';
import { OverBudget, Tracer } from '../runtime/tracer.ts';
import { sha1 } from './sha1.ts';

const evaluate = (script: string) => `EVAL <<LUA 0\n${script}\nLUA`;
const stopped = (reason: string) =>
  `(error) ERR Keyglass stopped this script: ${reason}. What it wrote until then stays written.`;
const OUT_OF_INSTRUCTIONS = stopped('it used up its 100 million instructions');
const OUT_OF_MEMORY = stopped('it needed more than 128 MB of memory');

describe('a runaway script', () => {
  test.each([
    ['a loop', 'while true do end', OUT_OF_INSTRUCTIONS],
    [
      'a loop in pcall',
      'while true do pcall(function() while true do end end) end',
      OUT_OF_INSTRUCTIONS,
    ],
    [
      'a loop in an error handler',
      'xpcall(error, function() while true do end end)',
      OUT_OF_INSTRUCTIONS,
    ],
    [
      'a loop in a coroutine',
      'coroutine.resume(coroutine.create(function() while true do end end))',
      OUT_OF_INSTRUCTIONS,
    ],
    [
      'a tree of short coroutines',
      'local function f() for i = 1, 20 do pcall(coroutine.wrap(f)) end end f()',
      OUT_OF_INSTRUCTIONS,
    ],
    [
      'a reply with no end',
      "local t = {('x'):rep(1e6)} t[2] = t t[3] = t return t",
      OUT_OF_INSTRUCTIONS,
    ],
    [
      'a pattern that backtracks',
      "return ('a'):rep(60):find(('a*'):rep(30) .. 'b')",
      OUT_OF_INSTRUCTIONS,
    ],
    [
      'a loop of slow commands',
      "redis.call('SETBIT', 'b', 8e6, 1) while true do redis.call('BITCOUNT', 'b') end",
      OUT_OF_INSTRUCTIONS,
    ],
    [
      'a loop that pads a string',
      "while true do redis.call('DEL', 'b') redis.call('SETRANGE', 'b', 2e7, 'x') end",
      OUT_OF_INSTRUCTIONS,
    ],
    [
      'a doubling string',
      "local s = 'x' while true do pcall(function() s = s .. s end) end",
      OUT_OF_MEMORY,
    ],
    ['a growing table', 'local t = {} while true do t[#t + 1] = {} end', OUT_OF_MEMORY],
    [
      'a pattern that nests too deep',
      "return ('a'):rep(1e6):find(('a?'):rep(1e6))",
      stopped('it went too deep or grew too large for the interpreter'),
    ],
  ])('is stopped, and the next one runs: %s', async (_, script, reply) => {
    const replies = await play(
      evaluate(`redis.call('SET', 'before', 'kept') ${script}`),
      evaluate("return redis.call('GET', 'before')"),
    );
    expect(replies).toEqual([reply, '"kept"']);
  });

  test('stops at the same point each time, whatever ran before', async () => {
    const counting = evaluate("while true do redis.call('INCR', 'n') for i = 1, 1e4 do end end");
    const first = await play(counting, 'GET n');
    const second = await play(evaluate("return #('x'):rep(1e7)"), counting, 'GET n');
    expect(first).toEqual([OUT_OF_INSTRUCTIONS, expect.stringMatching(/^"9\d{3}"$/)]);
    expect(second.slice(1)).toEqual(first);
  });

  test("is held to a preview's smaller budget", async () => {
    const session = openSession();
    const { runtime } = session.server;
    runtime.tracer = new Tracer(runtime.journal, 100);
    await expect(session.play(evaluate('while true do end'))).rejects.toThrow(OverBudget);
    runtime.tracer = undefined;
    expect(await session.play(evaluate('return 1'))).toEqual(['(integer) 1']);
  });

  test('that returns a table holding itself gets an error at the bottom', async () => {
    const [reply] = await play(evaluate('local t = {} t[1] = t return t'));
    expect(reply).toMatch(/^(1\) )+\(error\) ERR reached lua stack limit$/);
  });
});

test("a script leaves no trace in Lua's memory", async () => {
  const survey = evaluate(`
    return {tostring({}), tostring(collectgarbage('count')), ('a'):upper(),
      type(rawget(_G, 'leak')), type(getmetatable(KEYS))}`);
  const meddle = evaluate(`
    collectgarbage('stop')
    setmetatable(KEYS, {})
    select(2, pairs(_G)).leak = 1
    select(2, pairs(string)).upper = nil
    return rawget(_G, 'leak')`);
  const [fresh] = await play(survey);
  expect(fresh).toContain('"A"');
  expect(await play(meddle, survey)).toEqual(['(integer) 1', fresh]);
});

test("math.random draws on the scenario's seed, and goes on from one script to the next", async () => {
  const draw = evaluate('return math.random(1e9)');
  const draws = await play('@seed 7', draw, draw);
  expect(draws[0]).not.toBe(draws[1]);
  expect(await play('@seed 7', draw, draw)).toEqual(draws);
  expect(await play('@seed 8', draw, draw)).not.toEqual(draws);
});

test("a rollback takes back a script's writes, its draws and its place in the cache", async () => {
  const session = openSession();
  const { journal } = session.server.runtime;
  const script = "return redis.call('INCRBY', 'n', math.random(1e9))";
  const lines = [
    `SCRIPT EXISTS ${sha1(script)}`,
    evaluate(script),
    `SCRIPT EXISTS ${sha1(script)}`,
  ];
  journal.start();
  const before = journal.position;
  const replies = await session.play(...lines);
  expect([replies[0], replies[2]]).toEqual(['1) (integer) 0', '1) (integer) 1']);
  journal.moveTo(before);
  expect(await session.play(...lines)).toEqual(replies);
});

test("os.clock is the scenario's clock", async () => {
  const read = evaluate('return tostring(os.clock())');
  expect(await play(read, '@wait 1500ms', read)).toEqual(['"0"', '"1.5"']);
});

test('a command that is not built says so from a script too', async () => {
  const [reply] = await play(evaluate("return redis.pcall('ARLEN', 'array')"));
  expect(reply).toBe('(error) NOTBUILT ARLEN is part of Redis 8.8, but Keyglass has not built it');
});

test('MONITOR shows a script, and then its commands', async () => {
  const replies = await play('@client B', 'MONITOR', '@client A', `EVAL "redis.call('PING')" 0`);
  expect(replies.slice(1, 3)).toEqual([
    `1767225600.000000 [0 keyglass:1] "EVAL" "redis.call('PING')" "0"`,
    '1767225600.000000 [0 lua] "PING"',
  ]);
});

test("sha1 agrees with Node's", () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 300, size: 'max' }), (bytes) => {
      const expected = createHash('sha1').update(bytes).digest('hex');
      expect(sha1(Buffer.from(bytes).toString('latin1'))).toBe(expected);
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['functions', 'function()end,'.repeat(280)],
  ['nested tables', `${'{'.repeat(150)}${'}'.repeat(150)},`.repeat(13)],
  ['strings', Array.from({ length: 650 }, (_, index) => `'${index}',`).join('')],
])('a script of %s finds the same memory once it is kept compiled', async (_, items) => {
  const probe = evaluate(`return {#{${items}}, tostring({}), tostring(collectgarbage('count'))}`);
  const litter = evaluate("local t = {} for i = 1, 50000 do t[i] = 'x' .. i end return #t");
  const [first, ...later] = await play(probe, litter, probe, litter, probe);
  expect(first).toMatch(/^1\) \(integer\) \d+\n2\) "table: /);
  expect(later).toEqual(['(integer) 50000', first, '(integer) 50000', first]);
});
