import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeLink, encodeLink } from './link.ts';
import { pack } from './packing.ts';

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

test('a link with any one character changed is refused', () => {
  const link = encodeLink(shared);
  // The last character has bits that stand for nothing.
  const place = fc.integer({ min: '#v1='.length, max: link.length - 2 });
  fc.assert(
    fc.property(place, fc.constantFrom('A', 'z', '0', '-', '_', '%', ' '), (at, character) => {
      fc.pre(link[at] !== character);
      const altered = link.slice(0, at) + character + link.slice(at + 1);
      expect(() => decodeLink(altered)).toThrow('damaged');
    }),
  );
});

test('under a good checksum, anything but a scenario is refused', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (data) => {
      expect(() => decodeLink(`#v1=${pack(data)}`)).toThrow('damaged');
    }),
  );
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
