import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  blankAssignment,
  readCheck,
  withExercise,
  withExerciseRaised,
  withField,
  writeCheck,
} from './editing.ts';
import { readAssignment } from './file.ts';
import { answerKeys, grade } from './grading.ts';
import { propose } from './proposals.ts';
import { review, warnings } from './review.ts';

const SAMPLE = readFileSync('examples/classroom/assignment.yaml', 'utf8');
const ITEMS = '@repeat 1..9 SET item:${i} ${rand(1,999)}\n';
const GUARDS = ['keys: "*"', 'ttl: "*"'];

test.each([
  [ITEMS, 'MGET item:1 item:2', ['reply: exact', ...GUARDS]],
  ['@repeat 1..9 SADD s ${rand(1,99)}', 'SMEMBERS s', ['reply: any', ...GUARDS]],
  [ITEMS, 'INCR item:1', ['keys: item:1', ...GUARDS]],
  [ITEMS, 'EXPIRE item:1 60', GUARDS],
  [ITEMS, '@repeat 2..7 DEL item:${i}', ['keys: item:*', ...GUARDS]],
  [`${ITEMS}@let id = GET item:1`, 'SET lock:${id} a EX 9', ['keys: lock:*', ...GUARDS]],
  ['', 'SET lock a EX 9', ['keys: lock', 'keys: "*"', 'ttl: lock']],
  ['@repeat 1..9 SADD s ${rand(1,99)}', 'SADD s word', ['keys: s', ...GUARDS, 'encoding: s']],
])('the checks advised for %j and %j make a sound exercise', async (setup, solution, advised) => {
  const { proposals } = await propose(setup, solution);
  expect(
    proposals.filter(({ isAdvised }) => isAdvised).map(({ check }) => writeCheck(check)),
  ).toEqual(advised);
  const checks = proposals.map(({ check }) => check);
  const text = withExercise(blankAssignment('a'), {
    id: 'e',
    title: '',
    task: '',
    setup,
    checks,
    solution,
  });
  expect(await review(readAssignment(text))).toEqual([]);
});

test('what the solution needs is allowed, and lines that can’t be run are named', async () => {
  expect((await propose('SET a 1 EX 1', '@wait 2s\nGET a')).allow).toEqual(['@wait']);
  expect(await propose('PING\n@nap', 'PING')).toMatchObject({ part: 'setup', halt: { line: 2 } });
});

test.each([
  [ITEMS, 0],
  ['SET item:1 5', 1],
  [`@seed 7\n${ITEMS}`, 1],
  [`${ITEMS}SET item:1 5`, 1],
])('a set-up of %j gets %i warnings about pasting', async (setup, count) => {
  const exercise = {
    id: 'e',
    title: '',
    task: '',
    setup,
    checks: [{ reply: 'exact' }],
    solution: 'GET item:1',
  };
  expect(await warnings(readAssignment(withExercise(blankAssignment('a'), exercise)))).toHaveLength(
    count,
  );
});

test('an edit changes its own line of the file, and keeps the comments', () => {
  const { exercises } = readAssignment(SAMPLE).assignment;
  const tidy = withField(SAMPLE, ['id'], 'shop-basics');
  expect(tidy).toContain('# A sample assignment.');
  expect(withExercise(tidy, { ...exercises[1], title: 'Apples' })).toBe(
    tidy.replace('Two more apples', 'Apples'),
  );
  const [first, second, ...rest] = exercises;
  expect(readAssignment(withExerciseRaised(tidy, 1)).assignment.exercises).toEqual([
    second,
    first,
    ...rest,
  ]);
});

test('any check survives being written on one line', () => {
  const text = fc.string({
    unit: fc.constantFrom(...'a*:#,{}[]"\'\\$ \n가'.split('')),
    maxLength: 90,
    size: 'max',
  });
  fc.assert(
    fc.property(fc.constantFrom('keys', 'probe', 'race'), text, (kind, value) => {
      const line = writeCheck({ [kind]: value });
      expect(line).not.toContain('\n');
      expect(readCheck(line)).toEqual({ [kind]: value });
    }),
  );
});

test.each(['DEL ann bob', 'SADD ann x', 'EXPIRE bob 1'])(
  'the advised checks fail an answer that adds %s',
  async (harm) => {
    const setup = 'SADD ann a b\nSADD bob b c';
    const solution = 'SUNIONSTORE all ann bob\nEXPIRE all 60';
    const { proposals } = await propose(setup, solution);
    const checks = proposals.filter(({ isAdvised }) => isAdvised).map(({ check }) => check);
    const exercise = { setup, solution, checks };
    const keys = await answerKeys(exercise, [1]);
    expect(await grade(exercise, keys, solution)).toBeUndefined();
    expect(await grade(exercise, keys, `${solution}\n${harm}`)).toMatchObject({
      kind: 'differs',
      key: harm.split(' ')[1],
    });
  },
);
