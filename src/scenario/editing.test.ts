import { expect, test } from 'vitest';
import { dropLater, insert, waitOneSecond } from './editing.ts';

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
