import { describe, expect, test } from 'vitest';
import { describeFault } from './failure-words.ts';
import { answerKeys, grade, PRACTICE_SEEDS } from './grading.ts';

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
      ['SADD s e', 'The key s: expected “set d”, found “set e”.'],
      ['SADD s d bb', 'The key s: expected nothing more, found “set bb”.'],
      ['SADD s d\nSREM s b', 'The key s: expected “set b”, found nothing.'],
      ['SADD s d\nSET a 1', 'The key a: expected nothing more, found “string 1”.'],
      ['SELECT 1\nSADD s d', 'The key s: expected “set d”, found nothing.'],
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
      ['SET t:${who} 1 EX 30', /expected “TTL 60”, found “TTL 30”/],
      ['SET t:${who} one EX 60', /expected “int”, found “embstr”/],
      [
        '@let who = ECHO other\nSET t:other 1 EX 60',
        /^The key t:m\d: expected “TTL 60”, found nothing/,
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
    setup: '@repeat 10..60 SET k${i} x',
    solution: 'DEL k60',
    checks: [{ keys: '*' }],
  };
  expect(await verdict(exercise, 'DEL k59')).toMatch(/^The key \*: it starts as expected/);
});
