import { readdirSync, readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { Instructor } from '../worker/instructor.ts';
import { judgeOf } from '../worker/marking.ts';
import { readAssignment } from './file.ts';
import { commonFailures, markAll } from './gradebook.ts';
import { gradebookCsv } from './gradebook-csv.ts';
import { answerKeys, grade, markingSeeds, PRACTICE_SEEDS } from './grading.ts';
import { makeSheet } from './make-sheet.ts';
import { SetUps } from './set-ups.ts';
import { sheets } from './sheet.ts';

const read = (path) => readAssignment(readFileSync(path, 'utf8')).assignment;
const assignment = read('examples/classroom/assignment.yaml');
const right = Object.fromEntries(assignment.exercises.map(({ id, solution }) => [id, solution]));

const from = (name, answers, more = {}) => ({
  source: `${name}.json`,
  handIn: { keyglassHandIn: 1, assignment: assignment.id, name, answers, ...more },
});

async function mark(...received) {
  const instructor = new Instructor();
  const entries = [];
  for await (const entry of markAll(
    assignment,
    received,
    judgeOf((call) => call(instructor), assignment),
  ))
    entries.push(entry);
  return entries;
}

test('each troubled hand-in gets its own row with the cause, and stops nothing else', async () => {
  const entries = await mark(
    { source: 'x', problem: 'damaged' },
    from('a', { ...right, session: 'EVAL "while true do end" 0' }),
    from('b', right, { assignment: 'other' }),
    from('한', right),
    from('한'.normalize('NFD'), right),
    from('c', { session: right.session, gone: 'PING' }, { total: 5 }),
    from('C ', right),
  );
  expect(entries.map(({ total, notes }) => [total, ...notes.flat()])).toEqual([
    [undefined, 'damaged'],
    [4, 'endless', 'session'],
    [undefined, 'otherAssignment', 'other'],
    [5],
    [undefined, 'duplicate', '한.json'],
    [1, 'sameName', 'C .json', 'unknownExercises', 'gone'],
    [5, 'sameName', 'c.json'],
  ]);
});

test('an answer fitted to the practice seeds earns nothing', async () => {
  const [exercise] = assignment.exercises;
  const keys = await answerKeys(exercise, PRACTICE_SEEDS);
  const results = keys.map(
    ({ expected }) => `{${expected[0].rows.map(([text]) => `'${text}'`).join()}}`,
  );
  const fitted = `EVAL "for _, r in ipairs({${results.join()}}) do if redis.call('ZREVRANK', 'sales', r[1]) == 0 then return r end end" 0`;
  expect(await grade(exercise, keys, fitted)).toBeUndefined();
  expect((await mark(from('a', { [exercise.id]: fitted })))[0].total).toBe(0);
});

test('one mistake, however it is spelt, is counted as one failure', async () => {
  const answers = ['ZRANGE sales 0 3 REV', 'ZRANGE sales 0 2', 'zrange sales 0 -198'];
  const entries = await mark(
    ...answers.map((answer, index) => from(`s${index}`, { 'best-sellers': answer })),
  );
  expect(
    commonFailures(entries).map((failure) => failure.entries.map(({ handIn }) => handIn.name)),
  ).toEqual([['s1', 's2'], ['s0']]);
});

test('in the CSV a formula stays text, and Hangul has its byte order mark', async () => {
  const names = ['=1+1', '+1', '-1', '@A1', '=1\n+1', '김, "하늘"'];
  const csv = gradebookCsv(assignment, await mark(...names.map((name) => from(name, right))));
  expect(csv.startsWith('\ufeffname,')).toBe(true);
  const rows = Papa.parse(csv.trimEnd()).data.slice(1);
  expect(rows.map(([name]) => name)).toEqual([
    ...names.slice(0, -1).map((name) => `'${name}`),
    names[5],
  ]);
  expect(rows[0].slice(1)).toEqual(['1', '1', '1', '2', '5', '', '', "'=1+1.json", '']);
});

test.each([{}, { seeds: [987_654_321] }])(
  'a student’s link and file hold no solution, test answer or marking seed: %j',
  async (more) => {
    const secretive = { ...assignment, ...more };
    const sheet = await makeSheet(secretive);
    const secrets = [
      ...assignment.exercises.flatMap(({ solution, right = [], wrong = [] }) => [
        solution,
        ...right,
        ...wrong,
      ]),
      ...markingSeeds(secretive).map(String),
    ];
    // A link is this same object, packed.
    const file = sheets.toFile(sheet);
    expect(sheets.fromLink(sheets.toFragment(sheet))).toEqual(JSON.parse(file));
    expect(secrets.length).toBeGreaterThan(10);
    expect(secrets.filter((secret) => file.includes(secret))).toEqual([]);
    expect(new Set(sheet.exercises.flatMap(({ keys }) => keys.map(({ seed }) => seed)))).toEqual(
      new Set(PRACTICE_SEEDS),
    );
  },
);

/** Each leaves something behind that the next student must not inherit. */
const MEDDLING = [
  'FLUSHALL',
  'SELECT 3\nHELLO 3\nMULTI',
  '@wait 30d\n@seed 9\nCONFIG SET zset-max-listpack-entries 0',
  '@set user x\n@client B\nSUBSCRIBE news\n@client A\nBLPOP nothing 0\nPING',
  '@pipeline\nSCRIPT FLUSH\nCLIENT REPLY OFF',
  "@program A <<LUA\nredis.call('BLPOP', 'nothing', 0)\nLUA",
  'EVAL "while true do end" 0',
];

test('no verdict depends on whose answer ran before it', async () => {
  const lessons = readdirSync('src/lessons').filter((name) => name.endsWith('.yaml'));
  const exercises = [assignment, ...lessons.map((name) => read(`src/lessons/${name}`))].flatMap(
    (each) => each.exercises,
  );
  for (const [index, exercise] of exercises.entries()) {
    // A race is run on servers of its own, so its search would only take time here.
    const checks = exercise.checks.filter((check) => !('race' in check));
    const task = { ...exercise, checks, setup: `@set me A\n${exercise.setup ?? ''}` };
    const keys = await answerKeys(task, [1]);
    const setUps = new SetUps();
    for (const answer of [
      ...(task.wrong ?? []),
      ...(index < 4 ? MEDDLING : MEDDLING.slice(0, -1)),
    ]) {
      await grade(task, keys, answer, setUps);
      expect([task.id, answer, await grade(task, keys, task.solution, setUps)]).toEqual([
        task.id,
        answer,
        undefined,
      ]);
    }
  }
});

test('in the CSV an ID stays as written, and a hand-in has the time that it claims', async () => {
  const madeAt = '2026-03-02T09:30:00.000Z';
  const names = ['0012345', '202612345678', '12E3', '3-14', '20261234'];
  const csv = gradebookCsv(
    assignment,
    await mark(...names.map((name) => from(name, right, { madeAt }))),
  );
  const rows = Papa.parse(csv.trimEnd()).data.slice(1);
  expect(rows.map(([name]) => name)).toEqual([
    '="0012345"',
    '="202612345678"',
    '="12E3"',
    '="3-14"',
    '20261234',
  ]);
  expect(rows[0].at(-1)).toBe(madeAt);
});

test('hand-ins with no name are each marked and noted', async () => {
  const entries = await mark(from('', right), from(' ', right));
  expect(entries.map(({ total, notes }) => [total, ...notes.flat()])).toEqual([
    [5, 'noName'],
    [5, 'noName'],
  ]);
});
