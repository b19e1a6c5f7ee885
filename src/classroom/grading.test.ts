import { describe, expect, test } from 'vitest';
import { PROBE_END } from './answer.ts';
import { describeFault } from './failure-words.ts';
import { answerKeys, grade, PRACTICE_SEEDS } from './grading.ts';
import { makeSheet } from './make-sheet.ts';

async function verdict(exercise, answer) {
  const whole = { id: 'x', title: '', task: '', ...exercise };
  const failure = await grade(whole, await answerKeys(whole, PRACTICE_SEEDS), answer);
  return failure ? describeFault(failure) : 'passes';
}

const SETUP = '@repeat 1..5 ZADD z ${rand(0,999)} m${i}\nSADD s a b c\n@let who = ZRANDMEMBER z';

describe.each([
  [
    { solution: 'ZSCORE z ${who}', checks: [{ reply: 'exact' }] },
    [
      ['ZMSCORE z ${who}', 'passes'],
      [
        "@program A <<LUA\nlocal score = redis.call('ZSCORE', 'z', who)\nredis.call('PING')\nreturn tonumber(score)\nLUA",
        'passes',
      ],
      ['COPY z tmp\nZSCORE tmp ${who}\nDEL tmp', 'passes'],
      ['ECHO 5', /^The last reply: expected “\d+”, found “5”/],
      ['# later', 'There is no answer.'],
      ['ZSCORE z "a', /^Line 1: Invalid argument/],
      ['@repeat 1..4000000 PING', /^Line 1 does far more work/],
      ['EVAL "while true do end" 0', /^Line 1 does far more work/],
    ],
  ],
  [
    { solution: 'SADD s d', checks: [{ keys: '*' }] },
    [
      ['DEL s\nSADD s d c b a', 'passes'],
      [
        'SADD s e',
        'The key s: expected a set of 4 members (…, “b”, “c”, “d”), found a set of 4 members (…, “b”, “c”, “e”). “d” is missing.',
      ],
      ['SADD s d bb', 'found a set of 5 members (…, “b”, “bb”, “c”, …). “bb” is one too many.'],
      ['SADD s d\nSREM s b', 'found a set of 3 members (“a”, “c”, “d”). “b” is missing.'],
      ['SADD s d\nSET a 1', 'The key a should not exist, but it holds the string “1”.'],
      ['DEL s', 'The key s does not exist: expected a set of 4 members (“a”, “b”, “c”, …).'],
      ['SET s 1', /expected a set of 4 .*, found the string “1”.$/],
      ['SELECT 1\nSADD s d', '“d” is missing.'],
      [
        'SADD s d\nSET k:${tokn} ${who}',
        /^The key k:\$\{tokn\} should not exist.* \$\{tokn\} is not bound/,
      ],
      ['EVAL <<LUA 0\nreturn "${token}"\nLUA', /^\$\{token\} is not replaced inside Lua/],
      ['MULTI\nSADD s d', /^MULTI has no EXEC/],
      ['@pipeline\nSADD s d', 'Line 1: @pipeline has no @end'],
    ],
  ],
  [
    {
      setup: 'RPUSH l a b c d e f',
      solution: 'LRANGE l 0 -1',
      checks: [{ reply: 'exact' }, { keys: 'l' }],
    },
    [
      [
        'LLEN l',
        'The last reply: expected 6 items (“a”, “b”, “c”, …), found “6”. They first differ at item 1.',
      ],
      [
        'LRANGE l 0 4',
        'expected 6 items (…, “d”, “e”, “f”), found 5 items (…, “c”, “d”, “e”). They first differ at item 6.',
      ],
      ['LRANGE l 1 0', /found an empty reply.$/],
      ['BRPOP nothing 0', /^Line 1 left the client blocked.*found no reply.$/],
      [
        'LSET l 2 x\nEVAL "return ARGV" 0 a b c d e f',
        'found a list of 6 items (…, “b”, “x”, “d”, …). They first differ at item 3.',
      ],
    ],
  ],
  [
    {
      solution: 'SET t:${who} 1 EX 60',
      checks: [{ probe: '@wait 61s\nEXISTS t:${who}' }, { ttl: 't:${who}' }, { encoding: 't:*' }],
    },
    [
      ['INCR t:${who}\nPEXPIRE t:${who} 60000', 'passes'],
      ['SET t:${who} 1', /^Afterwards, @wait 61s; EXISTS t:m\d: expected “0”, found “1”/],
      ['SET t:${who} 1 EX 30', /expected a TTL of 60 s, found a TTL of 30 s/],
      ['SET t:${who} one EX 60', /expected the encoding int, found the encoding embstr/],
      [
        '@let who = ECHO other\nSET t:other 1 EX 60',
        /^The key t:m\d does not exist: expected it, with a TTL of 60 s/,
      ],
      ['SET t:${who} 1 EX 61\n@wait 1s', '@wait may not be used here.'],
      ['@set d 1s\nSET t:${who} 1 EX 61\n@WAIT ${d}', '@wait may not be used here.'],
      ['MULTI\nCONFIG SET hash-max-listpack-value 1\nEXEC', 'CONFIG SET may not be used here.'],
    ],
  ],
  [
    {
      solution: 'SCARD s',
      checks: [
        { reply: 'exact' },
        { forbid: ['smembers'] },
        { budget: { roundTrips: 1, work: '3x' } },
      ],
    },
    [
      ['@pipeline\nPING\nSCARD s\n@end', 'passes'],
      [`EVAL "return #redis.call('SMEMBERS', 's')" 0`, 'SMEMBERS may not be used here.'],
      ['PING\nSCARD s', 'Expected at most 1 round trip, found 2.'],
      ['SINTERCARD 2 s s', /steps in the server/],
    ],
  ],
  [
    {
      solution: 'MULTI\nINCR n\nEXPIRE n 60\nEXEC',
      checks: [
        { keys: 'n' },
        { race: "return redis.call('TTL', 'n') ~= -1 or 'no TTL'", crash: true },
      ],
    },
    [
      [`EVAL "redis.call('INCR', 'n') redis.call('EXPIRE', 'n', 60)" 0`, 'passes'],
      ['INCR n\nEXPIRE n 60', 'With unlucky timing it goes wrong: no TTL'],
      [
        "@program A <<LUA\nredis.call('INCR', 'n')\nredis.call('EXPIRE', 'n', 60)\nLUA",
        /goes wrong: no TTL/,
      ],
    ],
  ],
])('for %j', (exercise, answers) => {
  test.each(answers)('%s', async (answer, expected) => {
    expect(await verdict({ setup: SETUP, ...exercise }, answer)).toMatch(expected);
  });
});

test('a result pasted from the first seed fails on another', async () => {
  const exercise = { setup: SETUP, solution: 'ZSCORE z m1', checks: [{ reply: 'exact' }] };
  const keys = await answerKeys(exercise, PRACTICE_SEEDS);
  expect(await grade(exercise, keys, `ECHO ${keys[0].expected[0].rows[0][0]}`)).toMatchObject({
    kind: 'differs',
    seed: 2,
  });
});

test('an exercise may allow a restricted line', async () => {
  const exercise = {
    solution: 'SET k v EX 1\n@wait 2s\nGET k',
    checks: [{ reply: 'exact' }],
    allow: ['@wait'],
  };
  expect(await verdict(exercise, exercise.solution)).toBe('passes');
});

test('both clients of a race see the set-up’s names', async () => {
  const race = "return redis.call('GET', 'n:' .. who) == '2'";
  expect(
    await verdict({ setup: SETUP, solution: 'INCR n:${who}', checks: [{ race }] }, 'INCR n:${who}'),
  ).toBe('passes');
});

test('a difference past the rows that were kept blames no key', async () => {
  const exercise = {
    setup: '@repeat 1000..3060 SET k${i} x',
    solution: 'DEL k3060',
    checks: [{ keys: '*' }],
  };
  expect(await verdict(exercise, 'DEL k3059')).toMatch(/^The key \*: it starts as expected/);
});

test('a key with no deadline has “no TTL”', async () => {
  const exercise = { solution: 'SET k v EX 60', checks: [{ ttl: 'k' }] };
  expect(await verdict(exercise, 'SET k v')).toBe(
    'The key k: expected a TTL of 60 s, found no TTL.',
  );
});

test('a sheet’s few rows claim no count that they don’t know', async () => {
  const exercise = { solution: '@repeat 1..30 RPUSH l ${i}', checks: [{ keys: 'l' }] };
  const [{ keys }] = (await makeSheet({ exercises: [exercise] })).exercises;
  expect(describeFault(await grade(exercise, keys, 'RPUSH l 1'))).toMatch(
    'a list of at least 24 items',
  );
});

test('a probe says what it is about, and is played out after the answer that fails it', async () => {
  const probe = '@wait 61s\nPING\nEXISTS k';
  const exercise = {
    setup: 'SET k 1',
    solution: 'EXPIRE k 60',
    checks: [{ probe, last: true, about: 'Keys left after a minute' }],
  };
  const failure = await grade(exercise, await answerKeys(exercise, [1]), 'EXPIRE k 90');
  expect(describeFault(failure)).toBe('Keys left after a minute: expected “0”, found “1”.');
  expect(failure.scenario).toBe(
    `@seed 1\nSET k 1\nEXPIRE k 90\n@client probe\n${probe}\n${PROBE_END}`,
  );
});

test('an empty stream is not a missing key', async () => {
  const exercise = { setup: 'XADD s 1 f v', solution: 'XTRIM s MAXLEN 0', checks: [{ keys: '*' }] };
  const failure = await grade(exercise, await answerKeys(exercise, [1]), 'DEL s');
  expect(describeFault(failure)).toBe('The key s does not exist: expected an empty stream.');
});
