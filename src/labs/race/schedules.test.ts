import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Timeline } from '../../scenario/timeline.ts';
import { reportRace, searchRace } from './report.ts';

const lab = (name) => readFileSync(`src/ui/examples/labs/race/${name}.redis`, 'utf8');

async function at(text) {
  const timeline = new Timeline();
  await timeline.follow(text);
  return timeline;
}

test.each([
  ['get-then-set', 'views = 11', /^@step/],
  ['category-pipeline', 'yet SISMEMBER', /^@step/],
  ['lock-del', 'its lock is gone', /@wait 31s/],
  ['lock-get-del', 'its lock is gone', /@wait 31s/],
  ['incr-expire', 'has no TTL', /@crash/],
  ['queue-peek', 'job:1 was done twice', /^@step/],
  ['queue-brpop', 'is lost', /@crash/],
])('%s can be broken, and the schedule found does break it', async (name, reason, needs) => {
  const { broken } = await searchRace(await at(lab(name)));
  const schedule = broken.lines.join('\n');
  expect(schedule).toMatch(needs);
  expect(await reportRace(await at(lab(name) + schedule))).toMatchObject({
    isOver: true,
    verdict: { holds: false, reason: expect.stringContaining(reason) },
  });
});

test.each([
  'incr',
  'category-watch',
  'category-lua',
  'category-worker',
  'lock-delex',
  'incr-expire-multi',
  'queue-blmove',
  'queue-group',
])('%s holds under every schedule', async (name) => {
  const finding = await searchRace(await at(lab(name)));
  expect(finding).toEqual({ isExhaustive: true, tried: expect.any(Number) });
  expect(finding.tried).toBeGreaterThan(1);
});

test('the worker’s index does not survive a crash', async () => {
  const { broken } = await searchRace(
    await at(lab('category-worker').replace('crashes 0', 'crashes 1')),
  );
  expect(broken.lines.join()).toContain('@crash');
});

test('a group that reads with NOACK loses a job in a crash, as BRPOP does', async () => {
  const text = lab('queue-group').replaceAll("'COUNT', 1,", "'COUNT', 1, 'NOACK',");
  const { broken } = await searchRace(await at(text));
  expect(broken.lines.join()).toContain('@crash');
});

const pinger = (name, times) =>
  `@program ${name} <<LUA\nfor i = 1, ${times} do redis.call('PING') end\nLUA\n`;
const ALWAYS = "@program check <<LUA\nreturn redis.call('DBSIZE') == 0\nLUA\n";

test('every interleaving is tried once', async () => {
  const sevenChooseThree = 35;
  expect((await searchRace(await at(pinger('A', 3) + pinger('B', 4) + ALWAYS))).tried).toBe(
    sevenChooseThree,
  );
});

test('a search that meets a bound says so', async () => {
  expect(await searchRace(await at(pinger('A', 40) + pinger('B', 40) + ALWAYS))).toMatchObject({
    isExhaustive: false,
  });
});
