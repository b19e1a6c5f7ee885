/**
 * Marks 200 hand-ins of 10 exercises from a zip, as `grade` does. Every answer's text is its own, so
 * that none is served from the cache. Run it with `npx tsx bench/grading.ts [MEMBERS]`, where MEMBERS is the size of each set-up.
 */
import { strToU8, zipSync } from 'fflate';
import { readAssignment, writeAssignment } from '../src/classroom/file.ts';
import type { Check, Exercise } from '../src/classroom/format.ts';
import { type Entry, markAll } from '../src/classroom/gradebook.ts';
import { handIns } from '../src/classroom/sheet.ts';
import { withInstructor } from '../src/cli/instructor.ts';
import { judgeOf, receiveFile, reviewText } from '../src/worker/marking.ts';

const STUDENTS = 200;
const TARGET_SECONDS = 20;
/** A wrong answer stops at its first seed, so a class that is mostly right is the slower one. */
const WRONG_EVERY = 5;
const members = Number(process.argv[2] ?? 200);

const filled = (command: string) => `@repeat 1..${members} ${command}\n`;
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

const files = Array.from({ length: STUDENTS }, (_, student) => {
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
const zip = zipSync(Object.fromEntries(files));

const began = performance.now();
const entries = await withInstructor(async (ask) => {
  const { mistakes } = await reviewText(ask, text);
  if (mistakes.length > 0) throw new Error(JSON.stringify(mistakes));
  const { assignment } = readAssignment(text);
  const received = await receiveFile(ask, 'class.zip', zip);
  const all: Entry[] = [];
  for await (const entry of markAll(assignment, received, judgeOf(ask, assignment)))
    all.push(entry);
  return all;
});
const seconds = (performance.now() - began) / 1000;

const answerCount = STUDENTS * exercises.length;
const passed = entries.reduce((total, entry) => total + (entry.total ?? 0), 0);
console.log(
  `${entries.length} hand-ins of ${exercises.length} exercises, ${members} members each: ${passed} of ${answerCount} answers pass, in ${seconds.toFixed(1)} s`,
);
if (passed !== answerCount * (1 - 1 / WRONG_EVERY) || seconds > TARGET_SECONDS)
  process.exitCode = 1;
