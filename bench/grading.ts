/** `keyglass grade` on a zip of hand-ins. Every answer's text is its own, so that none is served from the cache. */
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { writeAssignment } from '../src/classroom/file.ts';
import type { Check, Exercise } from '../src/classroom/format.ts';
import { handIns } from '../src/classroom/sheet.ts';
import { judged, ms, table } from './report.ts';
import { fileOf, GROWTH_COLUMNS, growthRow, keyglass } from './terminal.ts';

const CLASS_SIZE = 200;
const TARGET_MS = 20_000;
const MEMBERS = 200;
/** A wrong answer stops at its first seed, so a class that is mostly right is the slower one. */
const WRONG_EVERY = 5;

const filled = (command: string) => `@repeat 1..${MEMBERS} ${command}\n`;
const BOARD = filled('ZADD board ${rand(0,99999)} user:${i}');
const KEYS = filled('SET item:${i} ${rand(1,999)}');
const SETS = filled('SADD a ${rand(1,999)}') + filled('SADD b ${rand(1,999)}');
const STATE: Check[] = [{ keys: '*' }];
const REPLY: Check[] = [{ reply: 'exact' }, ...STATE];

const TASKS: [setup: string, checks: Check[], solution: string][] = [
  [BOARD, REPLY, 'ZRANGE board 0 9 REV'],
  [BOARD, STATE, 'ZREMRANGEBYRANK board 0 -11'],
  [BOARD, [...STATE, { budget: { work: '2x' } }], 'ZUNIONSTORE half 1 board WEIGHTS 0.5'],
  [SETS, STATE, 'SINTERSTORE both a b'],
  [KEYS, [{ ttl: '*' }, { probe: '@wait 61s\nEXISTS item:1' }], 'EXPIRE item:1 60'],
  [filled('HSET cart f${i} ${rand(1,9)}'), [...STATE, { encoding: 'cart' }], 'HINCRBY cart f1 2'],
  [filled('RPUSH jobs ${rand(1,999)}'), REPLY, 'LMOVE jobs doing LEFT RIGHT'],
  [filled('SETBIT seen ${rand(0,9999)} 1'), REPLY, 'BITCOUNT seen'],
  [
    KEYS,
    REPLY,
    `EVAL "return redis.call('INCRBY', KEYS[1], redis.call('GET', KEYS[2]))" 2 item:1 item:2`,
  ],
  [
    KEYS,
    [...STATE, { forbid: ['KEYS'] }],
    `@program A <<LUA
local cursor = '0'
repeat
  local page = redis.call('SCAN', cursor, 'MATCH', 'item:1*', 'COUNT', 50)
  cursor = page[1]
  for _, key in ipairs(page[2]) do redis.call('UNLINK', key) end
until cursor == '0'
LUA`,
  ],
];

const exercises = TASKS.map(([setup, checks, solution], index): Exercise => ({
  id: `e${index}`,
  title: '',
  task: '',
  setup,
  checks,
  solution,
}));
const text = writeAssignment({ keyglass: 1, id: 'bench', title: '', exercises });

function zipOf(students: number): Uint8Array {
  const files = Array.from({ length: students }, (_, student) => {
    const answers = exercises.map(({ id, solution }, index) => {
      const isWrong = (student + index) % WRONG_EVERY === 0;
      return [id, `ECHO ${student}\n${isWrong ? `SET oops ${student}` : solution}`];
    });
    const handIn = handIns.toFile({
      keyglassHandIn: 1,
      assignment: 'bench',
      name: `s${student}`,
      answers: Object.fromEntries(answers),
    });
    return [`s${student}/hand-in.json`, strToU8(handIn)];
  });
  return zipSync(Object.fromEntries(files));
}

async function mark(students: number) {
  const run = await keyglass(
    'grade',
    fileOf('assignment.yaml', text),
    fileOf('class.zip', zipOf(students)),
  );
  const { data } = Papa.parse<Record<string, string>>(run.output.trim(), { header: true });
  const passed = data.reduce((sum, { total }) => sum + Number(total), 0);
  const expected = students * exercises.length * (1 - 1 / WRONG_EVERY);
  if (passed !== expected) throw new Error(`${passed} answers passed, and not ${expected}`);
  return run;
}

export async function grading(): Promise<void> {
  table('Grading', ...GROWTH_COLUMNS);
  const [few, all] = [await mark(CLASS_SIZE / 10), await mark(CLASS_SIZE)];
  growthRow(`${CLASS_SIZE / 10} hand-ins of ${exercises.length} exercises`, few, all);
  console.log(
    `\nA class of ${CLASS_SIZE}: ${judged('Grading', ms(all.time), all.time < TARGET_MS)}, against 20 s.`,
  );
}
