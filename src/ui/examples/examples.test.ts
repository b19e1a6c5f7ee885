import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { play } from '../../../tests/session.ts';
import { EXAMPLES, FOLLOW_UPS } from './examples.ts';

const FOLDER = 'src/ui/examples/labs/structures/';
const run = (name) => play(readFileSync(FOLDER + name, 'utf8'));
const errorsIn = (replies) => replies.filter((reply) => reply.startsWith('(error)'));

test.each(Object.keys(EXAMPLES))(
  'the %s example and what it suggests run without error',
  async (name) => {
    expect(errorsIn(await play(EXAMPLES[name], ...FOLLOW_UPS[name]))).toEqual([]);
  },
);

test.each(readdirSync(FOLDER).filter((name) => name.endsWith('.redis')))(
  '%s runs without error',
  async (name) => {
    expect(errorsIn(await run(name))).toEqual([]);
  },
);

test('the eviction examples end in a victim and in a refusal', async () => {
  const victim = await play(
    readFileSync(`${FOLDER}../eviction/victim.redis`, 'utf8'),
    'INFO stats',
  );
  expect(errorsIn(victim)).toEqual([]);
  expect(victim.at(-1)).toMatch(/evicted_keys:[1-9]/);
  expect((await run('../eviction/full.redis')).at(-1)).toMatch(/^\(error\) OOM/);
});

test('the scans do what their titles say', async () => {
  expect((await run('empty-page.redis')).at(-1)).toMatch(/^1\) "[1-9]\d*"\n2\) \(empty array\)$/);
  const [first, second] = (await run('repeat.redis')).filter((reply) => reply.startsWith('1)'));
  expect(first).toMatch(/^1\) "20".*"m2"/s);
  expect(second).toContain('"m2"');
});
