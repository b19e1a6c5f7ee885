import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeLink, encodeLink } from './link.ts';

const shared = {
  text: 'SET 가 "a b"\nGET 가\n',
  view: { key: '\xea\xb0\x80', view: 'table' },
  position: { line: 1, step: 0 },
};

test('any scenario comes back from its link', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      expect(decodeLink(encodeLink({ ...shared, text }))).toEqual({ ...shared, text });
    }),
  );
});

test('a link that is cut anywhere is refused whole', () => {
  const link = encodeLink(shared);
  for (let length = '#v1='.length; length < link.length; length++)
    expect(() => decodeLink(link.slice(0, length))).toThrow('damaged');
});

test('#run= is percent-encoded text', () => {
  expect(decodeLink('#run=SET%20a%201%0AGET%20a').text).toBe('SET a 1\nGET a');
  expect(() => decodeLink('#run=100%')).toThrow('bad-escape');
});

test('a later version says so, and any other fragment is not ours', () => {
  expect(() => decodeLink('#v2=abc')).toThrow('newer');
  expect(decodeLink('#section')).toBeUndefined();
});

test.each([').', ',', '%29', '%E3%80%82'])('a link followed by %s opens', (punctuation) => {
  const shared = { text: 'PING', view: {}, position: {} };
  expect(decodeLink(encodeLink(shared) + punctuation)).toEqual(shared);
});

test('any 30 commands in a row from the articles fit in 2,000 characters, address included', () => {
  const address = 'https://a-university.github.io/databases-2027/keyglass/';
  const commands = readFileSync('tests/cases/articles.redis', 'utf8')
    .split('\n')
    .filter((line) => /^[a-z]/i.test(line));
  const lengths = commands.slice(29).map((_, first) => {
    const text = commands.slice(first, first + 30).join('\n');
    return (address + encodeLink({ ...shared, text })).length;
  });
  expect(lengths.length).toBeGreaterThan(30);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(2000);
});
