/** The page's first load, time travel and bulk loads. */
import { FIRST_LOAD_LIMIT, firstLoadBytes } from '../e2e/first-load.js';
import { Connection } from '../tests/parity/connection.ts';
import { launchRedis } from '../tests/parity/launch.ts';
import { longestTask, type Site, untilPainted, workerBytes } from './browser.ts';
import { judged, megabytes, ms, percentile, row, table, times } from './report.ts';
import { mixedLines } from './scenarios.ts';

const MILLION = 1_000_000;
const promptOf = (page) => page.getByRole('textbox', { name: 'Command', exact: true });

const report = (what: string, target: string, figure: string, isMet: boolean) =>
  row(what, target, judged(what, figure, isMet));

async function firstLoad(site: Site): Promise<void> {
  const bytes = await firstLoadBytes(await site.newPage(), site.address, 'Skip list');
  report(
    'First load, gzip',
    '200 kB',
    `${(bytes / 1000).toFixed(1)} kB`,
    bytes <= FIRST_LOAD_LIMIT,
  );
}

async function seeking(site: Site): Promise<void> {
  const page = await site.open(mixedLines(10_000));
  const box = (await page.locator('.track input').boundingBox())!;
  const seeks = [];
  for (const share of [0.9, 0.1, 0.6, 0.02, 0.97, 0.3, 0.75, 0.45, 0.2, 0.85])
    seeks.push(
      await untilPainted(page, () =>
        page.mouse.click(box.x + share * box.width, box.y + box.height / 2),
      ),
    );
  const slowest = Math.max(...seeks.map(({ last }) => last));
  report('Seek in 10,000 lines, slowest of 10', '100 ms', ms(slowest), slowest < 100);
}

async function undoing(site: Site): Promise<void> {
  const lines = [
    'ZADD k 5 new',
    'ZINCRBY k 5000 u:7',
    'ZREMRANGEBYRANK k 0 999',
    'DEL k',
    'SET k 1',
  ];
  const page = await site.open(
    `@repeat 1..100000 ZADD k \${rand(0,99999)} u:\${i}\n${lines.join('\n')}`,
  );
  const undos = [];
  while (undos.length < lines.length)
    undos.push(await untilPainted(page, () => page.getByRole('button', { name: 'Undo' }).click()));
  const slowest = Math.max(...undos.map(({ last }) => last));
  report('Undo on 100,000 members, slowest of 5', '100 ms', ms(slowest), slowest < 100);
}

async function redisBytes(redis: Connection, argvFor: (index: number) => string[]) {
  await redis.ask([['FLUSHALL']]);
  for (let first = 1; first <= MILLION; first += 1000)
    await redis.ask(Array.from({ length: 1000 }, (_, offset) => argvFor(first + offset)));
  const [{ text }] = await redis.ask([['INFO', 'memory']]);
  return Number(/used_memory:(\d+)/.exec(text)![1]);
}

async function loading(
  site: Site,
  what: string,
  command: string,
  redis: Connection,
): Promise<void> {
  const page = await site.open('SET ready 1');
  await promptOf(page).fill(`@repeat 1..${MILLION} ${command}`);
  await page.waitForTimeout(500);
  const { last: time } = await untilPainted(page, async () => {
    await page.keyboard.press('Enter');
    await page.getByRole('log').getByText('1,000,000 replies').waitFor();
  });
  report(`Load ${what}`, '3,000 ms', ms(time), time < 3000);

  const ours = await workerBytes(page);
  const theirs = await redisBytes(redis, (index) =>
    command
      .replaceAll('${i}', String(index))
      .replace(/\$\{rand.*?\}/, String(Math.floor(Math.random() * MILLION)))
      .split(' '),
  );
  const figure = `${times(ours / theirs)} (${megabytes(ours)} to ${megabytes(theirs)})`;
  report(`Memory of ${what}, over Redis’s`, '3×', figure, ours <= 3 * theirs);
}

async function typingMeanwhile(site: Site, slowdown: number): Promise<void> {
  const page = await site.open('SET ready 1');
  const devtools = await page.context().newCDPSession(page);
  await promptOf(page).fill('@repeat 1..2000000 ZADD k ${rand(0,999999)} u:${i}');
  await page.waitForTimeout(500);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await page.keyboard.press('Enter');
  const task = await longestTask(page, () =>
    page.keyboard.type('ZRANGE k 0 9 WITHSCORES', { delay: 100 }),
  );
  const echo = percentile(await page.evaluate<number[]>('watch.echoes'), 0.95);
  if (slowdown === 1)
    report(
      'Longest task, typing during a load',
      '50 ms',
      task ? ms(task) : 'under 50 ms',
      task === 0,
    );
  else report(`Key press to letter, p95, CPU slowed ${slowdown}×`, '100 ms', ms(echo), echo < 100);
}

export async function page(site: Site): Promise<void> {
  table('The page', 'What', 'Target', 'Measured');
  await firstLoad(site);
  await seeking(site);
  await undoing(site);
  const redis = await Connection.open(await launchRedis());
  await loading(site, 'a million keys', 'SET user:${i} name-${i}', redis);
  await loading(site, 'a million members', 'ZADD board ${rand(0,999999)} user:${i}', redis);
  await typingMeanwhile(site, 1);
  await typingMeanwhile(site, 4);
}
