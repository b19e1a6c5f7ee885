import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CATALOGUE } from './catalogue.ts';
import { readCondition, testsOf } from './condition.ts';

const read = (source) => readCondition(source, CATALOGUE.columns);
const shape = (part) =>
  part.column?.name ?? [part.kind, ...(part.parts ?? [part.part]).map((inner) => shape(inner))];

test('NOT binds tighter than AND, and AND than OR', () => {
  const { condition } = read('sku = a or not color = b AND price BETWEEN 1 AND 2 OR (stock > 1)');
  expect(shape(condition)).toEqual(['or', 'sku', ['and', ['not', 'color'], 'price'], 'stock']);
});

test.each([
  ["color = 'it''s'", { kind: 'equals', value: "it's" }],
  ['COLOR="AND"', { kind: 'equals', value: 'AND' }],
  ['price = 1e3', { kind: 'numbers', low: { value: 1000 }, high: { value: 1000 } }],
  ['price>-5', { kind: 'numbers', low: { value: -5, isOpen: true }, high: undefined }],
  ['name <= 10', { kind: 'texts', high: { value: '10', isOpen: false } }],
  ['stock < 10', { kind: 'numbers' }],
  ["stock < '10'", { kind: 'texts' }],
  ['name LIKE 노트%', { kind: 'prefix', value: '노트' }],
  ["name LIKE '%top%'", { kind: 'contains', value: 'top' }],
  ['location WITHIN 1.5km OF (127, 37.5)', { metres: 1500, centre: { latitude: 37.5 } }],
  ['color NOT IN (red, blue)', { kind: 'not', part: { kind: 'or' } }],
])('%s', (source, expected) => {
  expect(read(source).condition).toMatchObject(expected);
});

test.each([
  ['', 0, { kind: 'expected', wanted: 'column', found: '' }],
  ['colour = red', 0, { kind: 'unknownColumn', name: 'colour' }],
  ['price < cheap', 8, { kind: 'expected', wanted: 'number', found: 'cheap' }],
  ['price < 1,000', 9, { kind: 'expected', wanted: 'joiner', found: ',' }],
  ['price BETWEEN 1 OR 2', 16, { kind: 'missing', word: 'AND', found: 'OR' }],
  ['color = AND price < 1', 8, { kind: 'expected', wanted: 'value' }],
  ['color is red', 6, { kind: 'expected', wanted: 'operator' }],
  ['(color = red', 12, { kind: 'missing', word: ')' }],
  ["name = 'Sol", 7, { kind: 'unclosedQuote' }],
  ['name = a\0', 8, { kind: 'controlCharacter' }],
  ['name LIKE a%b', 10, { kind: 'likePattern' }],
  ['location = here', 9, { kind: 'onlyWithin' }],
  ['price WITHIN 1 km OF (0, 0)', 6, { kind: 'notAPlace' }],
  ['location WITHIN 1 mile OF (0, 0)', 18, { kind: 'expected', wanted: 'unit' }],
  ['location WITHIN -1 m OF (0, 0)', 16, { kind: 'negativeRadius' }],
  ['location WITHIN 1 km OF (37.5, 127)', 25, { kind: 'offTheMap' }],
  ['('.repeat(100_000), 60, { kind: 'tooLarge' }],
])('error %#', (source, at, problem) => {
  expect(read(source).error).toMatchObject({ at, problem });
});

test('a sound condition with words swapped, dropped or added gives tests, or an error inside the text', () => {
  const sound = `NOT ( price BETWEEN 1 AND 2 OR color IN ( a , 'b' ) ) AND name STARTS WITH x OR location WITHIN 5 km OF ( 127 , 37 )`;
  const words = sound.split(' ');
  const word = fc.oneof(
    fc.constantFrom(...words, '', '"', "'", '!', '<=', 'LIKE', '%', '1e999', 'constructor'),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(words.length), fc.nat(2), word), { maxLength: 4 });
  const seen = new Set();
  fc.assert(
    fc.property(edits, (changes) => {
      const source = changes.reduce((all, edit) => all.toSpliced(...edit), words).join(' ');
      const { condition, error } = read(source);
      seen.add(error?.problem.kind ?? 'sound');
      expect(error ? error.at <= source.length : testsOf(condition).length > 0).toBe(true);
    }),
    { seed: 5, numRuns: 5000 },
  );
  expect([...seen]).toEqual(expect.arrayContaining(['sound', 'missing', 'unclosedQuote']));
});
