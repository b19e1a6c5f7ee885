/** `keyglass run` on inputs of two sizes. */
import { table, whole } from './report.ts';
import { mixedLines } from './scenarios.ts';
import { fileOf, GROWTH_COLUMNS, growthRow, keyglass } from './terminal.ts';

const INPUTS: [unit: string, size: number, write: (size: number) => string][] = [
  ['lines', 20_000, mixedLines],
  ['keys', 100_000, (size) => `@repeat 1..${size} SET user:\${i} name-\${i}`],
  ['members', 100_000, (size) => `@repeat 1..${size} ZADD board \${rand(0,999999)} user:\${i}`],
  [
    'keys that expire',
    100_000,
    (size) => `@repeat 1..${size} SET user:\${i} 1 EX \${rand(1,60)}\n@wait 2m\nDBSIZE`,
  ],
  [
    'scripts',
    20_000,
    (size) => `@repeat 1..${size} EVAL "return redis.call('INCR', KEYS[1])" 1 hits:\${rand(1,99)}`,
  ],
];

export async function play(): Promise<void> {
  table('Running a file', ...GROWTH_COLUMNS);
  for (const [unit, size, write] of INPUTS) {
    const run = (count: number) => keyglass('run', fileOf('scenario.redis', write(count)));
    growthRow(`${whole(size)} ${unit}`, await run(size), await run(10 * size));
  }
}
