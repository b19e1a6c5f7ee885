import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { handIns, sheets } from '../classroom/sheet.ts';

const SAMPLE = 'examples/classroom/assignment.yaml';

const grade = (...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', 'grade', ...args], {
    encoding: 'utf8',
  });
const rowsOf = ({ stdout }) =>
  Papa.parse(stdout.trim(), { header: true }).data.map(({ name, total, note }) => [
    name,
    total,
    note,
  ]);

test('marks the sample hand-ins', () => {
  const result = grade(SAMPLE, 'examples/classroom/hand-ins');
  expect(result.status).toBe(0);
  expect(rowsOf(result)).toEqual([
    ['s1001', '5', ''],
    ['s1002', '0', ''],
    ['학생 s1003', '4', ''],
    ['', '', 'Damaged: it was cut short or altered.'],
    ['s1005', '4', 'Endless, and stopped: add-to-cart.'],
    ['s1006', '', 'For another assignment, “week-1”.'],
  ]);
});

test('an answer that hangs is stopped, and the rest are marked', () => {
  const hang = `EVAL "redis.call('SET', ('a'):rep(2e6), 1) redis.call('KEYS', '*' .. ('a'):rep(1e6) .. 'b')" 0`;
  const answers = { 'best-sellers': hang, 'add-to-cart': 'HINCRBY cart:7 apple 2' };
  const link = handIns.toFragment({
    keyglassHandIn: 1,
    assignment: 'shop-basics',
    name: 's',
    answers,
  });
  expect(rowsOf(grade('--patience', '8', SAMPLE, link))).toEqual([
    ['s', '1', 'Endless, and stopped: best-sellers.'],
  ]);
});

test('makes the students’ link', () => {
  const { stdout } = grade(SAMPLE, '--link', 'https://example.org/keyglass/');
  expect(sheets.fromLink(stdout).exercises).toHaveLength(4);
});

test('a mistake in the assignment exits 1 with its line', () => {
  const path = join(mkdtempSync(join(tmpdir(), 'keyglass-')), 'a.yaml');
  const text = readFileSync(SAMPLE, 'utf8').replace('[ZRANGE sales 0 2]', '[ZREVRANGE sales 0 2]');
  writeFileSync(path, text);
  const line = text.split('\n').indexOf('    wrong: [ZREVRANGE sales 0 2]') + 1;
  expect(grade(path, '--review')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: `${path}: line ${line}: This wrong answer passes\n`,
  });
});

test('a missing file is named in plain words', () => {
  expect(grade('nope.yaml', '--review').stderr).toBe(
    'nope.yaml: there is no such file or folder\n',
  );
});
