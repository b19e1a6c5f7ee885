/** How soon each picture follows a key press, and whether moving about in it holds the page up. */
import type { Page } from '@playwright/test';
import { longestTask, type Site, untilPainted } from './browser.ts';
import { judged, ms, percentile, row, table, times } from './report.ts';

const TWO_FRAMES_MS = 2000 / 60;
const PRESSES = 20;
const [FEW, MANY] = [100, 100_000];

/** A key of some size, and a line whose last character makes the picture change. */
export const PICTURES: [
  name: string,
  fill: (size: number) => string,
  line: (turn: number) => string,
][] = [
  [
    'Skip list',
    (size) =>
      `CONFIG SET zset-max-listpack-entries 0\n@repeat 1..${size} ZADD k \${rand(0,99999)} u:\${i}`,
    (turn) => `ZADD k ${turn * 4391} new:${turn}x`,
  ],
  [
    'Listpack, hash table',
    (size) => `@repeat 1..${size} HSET k f:\${i} \${rand(0,999)}`,
    (turn) => `HSET k new:${turn} 71`,
  ],
  [
    'Intset, hash table',
    (size) => `@repeat 1..${size} SADD k \${i}0`,
    (turn) => `SADD k ${turn * 3 + 1}07`,
  ],
  [
    'Listpack, quicklist',
    (size) => `@repeat 1..${size} RPUSH k job:\${i}`,
    (turn) => `LPUSH k new:${turn}x`,
  ],
  [
    'Bitmap',
    (size) => `@repeat 1..${size} SETBIT k \${rand(0,${size * 4})} 1`,
    (turn) => `SETBIT k ${turn * 17} 1`,
  ],
  [
    'Geohash',
    (size) =>
      `@repeat 1..${size} GEOADD k 12\${rand(6,8)}.\${rand(100,999)} 3\${rand(5,7)}.\${rand(100,999)} p:\${i}`,
    (turn) => `GEOADD k 127.${turn}3 36.${turn}7 new:${turn}x`,
  ],
  [
    'Query plan',
    (size) =>
      `@repeat 1..${size} SADD k u:\${i}\n@repeat 1..40 SADD a1 u:\${rand(1,200)}\n@repeat 1..50 SADD a0 u:\${rand(1,200)}`,
    (turn) => `SINTER k a${turn % 2}`,
  ],
  [
    'Stream',
    (size) => `@repeat 1..${size} XADD k * user u:\${i}`,
    (turn) => `XADD k * user new:${turn}x`,
  ],
  ['HyperLogLog', (size) => `@repeat 1..${size} PFADD k u:\${i}`, (turn) => `PFADD k new:${turn}x`],
  [
    'String, among many keys',
    (size) => `@repeat 1..${size} SET user:\${i}:name u\${i}`,
    (turn) => `SET user:${turn + 1}:name new:${turn}x`,
  ],
];

async function latencies(page: Page, lineFor: (turn: number) => string) {
  const prompt = page.getByRole('textbox', { name: 'Command', exact: true });
  const previews: number[] = [];
  const enters: number[] = [];
  // The first turn fetches code, and is left out.
  for (let turn = 0; turn <= PRESSES; turn++) {
    const line = lineFor(turn);
    await prompt.fill(line.slice(0, -1));
    await page.waitForTimeout(turn === 0 ? 500 : 80);
    // A frame of some earlier motion must not pass for the answer to the key.
    await page.evaluate('watch.still()');
    // What follows the first paint is motion, such as the map's flight.
    previews.push((await untilPainted(page, () => page.keyboard.press(line.at(-1)!))).first);
    enters.push((await untilPainted(page, () => page.keyboard.press('Enter'))).first);
  }
  return [previews, enters].map((all) => percentile(all.slice(1), 0.95));
}

async function moveAbout(page: Page): Promise<void> {
  const press = async (name: string, count: number) => {
    const button = page.getByRole('button', { name, exact: true });
    for (let done = 0; done < count; done++) await button.click({ force: true });
  };
  await press('Step back', 6);
  await press('Step forward', 6);
  for (const slider of await page.locator('.navigator input[type=range]').all())
    for (let done = 0; done < 6; done++) await slider.press('PageUp', { delay: 50 });
  await page.locator('.canvas').hover();
  for (const turn of [-200, -200, 200, 200]) await page.mouse.wheel(0, turn);
  await press('Zoom out', 3);
  await press('Zoom in', 3);
}

export async function pictures(site: Site): Promise<void> {
  table(
    'Key press to paint, p95',
    'Picture',
    'Preview, 100',
    'Enter, 100',
    'Preview, 100,000',
    'Enter, 100,000',
    'Growth',
    'Longest task',
  );
  for (const [name, fill, lineFor] of PICTURES) {
    const few = await latencies(await site.open(fill(FEW), 'no-preference'), lineFor);
    const page = await site.open(fill(MANY), 'no-preference');
    const many = await latencies(page, lineFor);
    const growth = Math.max(many[0] / few[0], many[1] / few[1]);
    const task = await longestTask(page, () => moveAbout(page));
    row(
      name,
      ...[...few, ...many].map((time) =>
        judged(`${name}, latency`, ms(time), time <= TWO_FRAMES_MS),
      ),
      judged(`${name}, growth`, times(growth), growth <= 2),
      judged(`${name}, longest task`, task ? ms(task) : 'under 50 ms', task === 0),
    );
  }
}
