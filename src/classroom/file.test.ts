import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Mistake, readAssignment, writeAssignment } from './file.ts';
import { review } from './review.ts';

const GOOD = `keyglass: 1
id: quiz
title: Quiz
exercises:
  - id: one
    title: One
    task: Count
    setup: |
      SADD s a
      SADD s b
    checks:
      - reply: exact
    solution: SCARD s
`;

test('a file comes back from being written, also as Windows saves it', () => {
  const { assignment } = readAssignment(readFileSync('src/lessons/110-first-steps.yaml', 'utf8'));
  expect(readAssignment(writeAssignment(assignment)).assignment).toEqual(assignment);
  expect(readAssignment(`\ufeff${GOOD.replaceAll('\n', '\r\n')}`).assignment).toEqual(
    readAssignment(GOOD).assignment,
  );
});

test.each([
  ['keyglass: 1', 'keyglass: 2', 'line 1: This file was written by a newer Keyglass'],
  ['    task: Count', '    task: [Count', 'line 8: This is not valid YAML'],
  ['    task: Count', '    tsak: Count', 'line 7: There is no field "tsak"'],
  ['    solution: SCARD s\n', '', 'line 5: "solution" is missing'],
  ['title: One', 'title: { en: One }', 'line 6: "ko" is missing'],
  ['reply: exact', 'reply: sorted', 'line 12: "reply" should be exact | any'],
  ['reply: exact', 'state: s', 'line 12: A check is one of: reply, keys'],
  ['reply: exact', 'budget: { trips: 1 }', 'line 12: There is no field "trips"'],
])('%j as %j is reported with its line', (before, after, message) => {
  expect(() => readAssignment(GOOD.replace(before, after))).toThrow(message);
});

test.each([
  ['SADD s b', '@sleep', 'line 10: The setup can’t be run: Unknown directive @sleep'],
  ['reply: exact', 'keys: s', 'line 11: Doing nothing passes these checks'],
  ['SCARD s\n', 'SCARD s\n    wrong: [ECHO 2]\n', 'line 14: This wrong answer passes'],
  [
    'exercises:',
    "steps: [{ text: 'It is {{2|INCR n}}' }]\nexercises:",
    'line 4: The text claims "2", but running it gives "1"',
  ],
])('%j as %j is found by running it', async (before, after, message) => {
  expect(
    (await review(readAssignment(GOOD.replace(before, after)))).map((mistake) => mistake.message),
  ).toEqual([message]);
});

test('any damage is read, or else is a mistake with a line', () => {
  const scrap = fc.oneof(
    fc.string({ maxLength: 4 }),
    fc.constantFrom(': ', '- ', '\n', '*a', '&a ', '[', '{', 'null', '7'),
  );
  fc.assert(
    fc.property(fc.nat(GOOD.length), fc.nat(12), scrap, (at, cut, inserted) => {
      let outcome;
      try {
        outcome = readAssignment(GOOD.slice(0, at) + inserted + GOOD.slice(at + cut)).assignment
          .keyglass;
      } catch (error) {
        outcome = error instanceof Mistake ? error.line : error;
      }
      expect(outcome).toBeGreaterThan(0);
    }),
    { numRuns: 1500 },
  );
});

test('lines may end in a bare carriage return', () => {
  const text = readFileSync('examples/classroom/assignment.yaml', 'utf8');
  expect(readAssignment(text.replaceAll('\n', '\r')).assignment).toEqual(
    readAssignment(text).assignment,
  );
});
