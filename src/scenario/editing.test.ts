import { expect, test } from 'vitest';
import { dropLater, insert, rebind, waitOneSecond } from './editing.ts';

const text = 'SET a 1\nEVAL <<LUA 0\nreturn 1\nLUA\nGET a\n';

test('a line typed at the end is appended', () => {
  expect(insert({ text: 'PING', position: {} }, 'GET a')).toEqual({
    text: 'PING\nGET a\n',
    position: {},
  });
});

test('a line typed earlier keeps the later ones, and never splits a body', () => {
  expect(insert({ text, position: { line: 2 } }, 'DEL a')).toEqual({
    text: 'SET a 1\nEVAL <<LUA 0\nreturn 1\nLUA\nDEL a\nGET a\n',
    position: { line: 5 },
  });
  expect(insert({ text, position: { line: 0 } }, 'DEL a')).toEqual({
    text: `DEL a\n${text}`,
    position: { line: 1 },
  });
});

test('later lines go only when dropped', () => {
  expect(dropLater({ text, position: { line: 1 } })).toEqual({ text: 'SET a 1\n', position: {} });
});

test('a running clock extends one line', () => {
  expect(waitOneSecond(waitOneSecond({ text: 'PING\n', position: {} })).text).toBe(
    'PING\n@wait 2s\n',
  );
  expect(waitOneSecond(waitOneSecond({ text: '', position: {} })).text).toBe('@wait 2s\n');
});

test('a slider rewrites its own line', () => {
  const before = { text: '@set w 0.1\n@set w 0.2\nECHO ${w}\n', position: {} };
  expect(rebind(before, 'w', 'a 값').text).toBe('@set w 0.1\n@set w "a 값"\nECHO ${w}\n');
  expect(rebind(before, 'other', '1').text).toBe(`${before.text}@set other 1\n`);
});
