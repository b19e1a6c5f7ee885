import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromText } from '../engine/bytes.ts';
import { splitLine, writeWord } from './words.ts';

const values = (line) => splitLine(line).words.map((word) => word.value);

test.each([
  ['SET  a\tb ', ['SET', 'a', 'b']],
  [String.raw`"a b" "\x41\n\q" ""`, ['a b', 'A\nq', '']],
  [String.raw`'it\'s \n' a\nb`, [String.raw`it's \n`, String.raw`a\nb`]],
  ['a"b c" #1 ;', ['ab c', '#1', ';']],
  ['가', [fromText('가')]],
])('%s is split as redis-cli splits it', (line, expected) => {
  expect(values(line)).toEqual(expected);
});

test.each([
  ['SET a "b', 'unclosedQuote'],
  ["SET a 'b", 'unclosedQuote'],
  ['SET "a"b c', 'textAfterQuote'],
])('%s is refused', (line, problem) => {
  expect(splitLine(line).problem).toEqual([problem]);
});

test('any bytes survive being written and read back', () => {
  const unit = fc.oneof(
    fc.nat(255).map((byte) => String.fromCharCode(byte)),
    fc.constantFrom('${i}', "'", '"', '\\', fromText('한')),
  );
  fc.assert(
    fc.property(fc.array(fc.string({ unit })), (words) => {
      expect(values(words.map(writeWord).join(' '))).toEqual(words);
    }),
    { numRuns: 1000 },
  );
});
