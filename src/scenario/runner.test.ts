import { expect, test } from 'vitest';
import { play } from '../../tests/session.ts';

test('@repeat includes both ends, and names the number', async () => {
  expect((await play('@repeat -1..1 RPUSH l n${i}', 'LRANGE l 0 -1')).at(-1)).toBe(
    '1) "n-1"\n2) "n0"\n3) "n1"',
  );
});

test('the seed alone decides what rand draws', async () => {
  const draw = (seed) => play(`@seed ${seed}`, '@repeat 1..8 ECHO ${rand(0,999)}');
  expect(await draw(7)).toEqual(await draw(7));
  expect(await draw(7)).not.toEqual(await draw(8));
});

test('${…} is replaced for bound names only, after splitting, and never in single quotes', async () => {
  expect(
    await play('@set w "a b"', 'ECHO ${w}', "ECHO '${w}'", 'ECHO ${other}{tag}$', 'ECHO ${i}'),
  ).toEqual(['"a b"', '"${w}"', '"${other}{tag}$"', '"${i}"']);
});

test('@let binds a reply for its own client, and nil as empty', async () => {
  const replies = await play(
    '@let n = INCR c',
    '@let none = GET x',
    'ECHO ${n}:${none}',
    '@client B',
    'ECHO ${n}',
  );
  expect(replies.slice(2)).toEqual(['"1:"', '"${n}"']);
});

test('the clock starts in 2026, and only moves when told', async () => {
  expect(
    await play(
      'SET k v EX 60',
      '@wait 59s',
      'TTL k',
      '@wait 1001ms',
      'GET k',
      '@time 2026-08-30T09:00:00Z',
      'TIME',
    ),
  ).toEqual(['OK', '(integer) 1', '(nil)', '1) "1788080400"\n2) "0"']);
});

test('a blocked client’s lines wait for it to wake', async () => {
  expect(await play('BLPOP q 0', 'ECHO after', '@client B', 'RPUSH q job')).toEqual([
    '(integer) 1',
    '1) "q"\n2) "job"',
    '"after"',
  ]);
});

test('a << body is one argument, verbatim', async () => {
  expect(await play('@set x 1', 'ECHO <<LUA', '  "${x}"', '# kept', 'LUA')).toEqual([
    String.raw`"  \"$` + String.raw`{x}\"\n# kept"`,
  ]);
});

test.each([
  [['PING', '', '@nonsense'], 'line 3: Unknown directive @nonsense'],
  [['@wait soon'], 'line 1: Expected "@wait duration", as in: @wait 61s'],
  [['@time 2026-02-30'], 'line 1: Expected "@time'],
  [['PING', '@time 2020-01-01'], 'line 2: The clock can’t go back'],
  [['@repeat 1..9999999 PING'], 'line 1: A scenario may run 5,000,000 commands at most'],
  [['@let all = KEYS *'], 'line 1: @let can’t bind an array'],
  [['MULTI', '@let n = INCR c'], 'line 2: @let can’t be used inside MULTI'],
  [['@pipeline', '@let n = INCR c'], 'line 2: @let can’t be used in a pipeline'],
  [['EVAL <<LUA 0', 'return 1'], 'line 1: <<LUA needs a line that holds only LUA'],
])('%j is a line error', async (lines, message) => {
  await expect(play(...lines)).rejects.toThrow(message);
});
