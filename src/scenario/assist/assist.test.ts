import { expect, test } from 'vitest';
import { openSession } from '../../../tests/session.ts';
import { assist } from './assist.ts';

const { runner, play } = openSession();
await play('ZADD board 1 a', 'HSET "big cart" a 1', 'SET bio x');

/** The cursor stands at the end of the line, or at a ▏. */
function help(line) {
  const cursor = line.includes('▏') ? line.indexOf('▏') : line.length;
  const { signature, completions } = assist(runner.actor.client, line.replace('▏', ''), cursor);
  return {
    active:
      signature?.active && signature.syntax.slice(signature.active.start, signature.active.end),
    offers: completions.map(({ text }) => text),
  };
}

test.each([
  ['zrevra', 'ZREVRANK'],
  ['OBJECT en', 'ENCODING'],
  ['@re', '@repeat'],
  ['ZRANGE board 0 1 with', 'WITHSCORES'],
  ['@repeat 1..5 ZADD b', 'board'],
  ['HGET b', '"big cart"'],
])('%s completes to %s', (line, completion) => {
  expect(help(line).offers[0]).toBe(completion);
});

test('only keys of the command’s type are offered', () => {
  expect(help('ZSCORE b').offers).toEqual(['board']);
});

test.each([
  ['ZADD ', 'key'],
  ['ZADD board NX 5', 'score'],
  ['ZADD board 5 al', 'member'],
  ['ZADD board 5▏ al', 'score'],
  ['SET k v EX ', 'seconds'],
])('in %s the cursor is on %s', (line, argument) => {
  expect(help(line).active).toBe(argument);
});
