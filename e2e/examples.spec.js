import { readFileSync } from 'node:fs';
import { expect, labelsOf, test } from './playground.js';

const linesOf = (example) =>
  readFileSync(`src/ui/examples/${example}.redis`, 'utf8').trim().split('\n');

test('a first visit opens on a live picture, and each example on its own', async ({
  page,
  app,
}) => {
  await page.goto('./');
  await expect(app.figure('Skip list')).toBeVisible();
  for (const name of ['Listpack', 'Bitmap', 'Geohash', 'Query plan', 'Skip list']) {
    await page.getByRole('navigation').getByRole('button', { name }).click();
    await expect(app.figure(name)).toBeVisible();
  }
});

test('skip list: the spans on the path add up to the rank', async ({ app }) => {
  await app.open();
  await app.type(...linesOf('skiplist'));
  const spans = await app
    .figure('Skip list')
    .locator('.link[data-style=read] text')
    .allTextContents();
  const towers = await labelsOf(app.figure('Skip list').locator('.tower'));

  expect(spans.length).toBeGreaterThan(1);
  expect(await app.ask('ZRANK scores you')).toBe(
    `(integer) ${spans.reduce((sum, span) => sum + Number(span), 0)}`,
  );
  const members = (await app.ask('ZRANGE scores 0 -1')).match(/[a-z]+/g);
  expect(towers.map((label) => /^Rank \d+: (\w+)/.exec(label)[1])).toEqual(members);
});

test('listpack: the bytes drawn are those of DUMP, and decode on focus', async ({ page, app }) => {
  await app.open();
  await app.type(...linesOf('listpack'));
  const figure = app.figure('Listpack');
  const drawn = await figure.locator('.run text.code').allTextContents();
  await figure.getByRole('img', { name: /^value 300/ }).focus();
  await expect(figure).toContainText('110 means a 13-bit integer');
  await expect(figure).toContainText('4 / 512');

  await page.getByRole('switch').click();
  const dump = (await app.ask('DUMP cart:7')).slice(1, -1).match(/\\x..|\\.|./g);
  const named = { '\\a': '07', '\\b': '08', '\\t': '09', '\\n': '0a', '\\r': '0d' };
  const bytes = dump.map(
    (byte) =>
      named[byte] ?? (byte.length === 4 ? byte.slice(2) : byte.at(-1).charCodeAt(0).toString(16)),
  );
  // A payload is a type and a length, the listpack, then a version and a checksum.
  expect(drawn).toEqual(bytes.slice(2, -10));
});

test('promotion: before and after, with the rule and its cause', async ({ page, app }) => {
  await app.open(...linesOf('listpack'));
  await app.type(`HSET cart:7 note ${'가'.repeat(22)}`);
  await expect(page.getByRole('note')).toContainText(
    'is 66 bytes long, and hash-max-listpack-value is 64',
  );
  await expect(app.figure('Listpack before the promotion')).toContainText('apple');
  await expect(app.figure('Hash table')).toContainText('apple: 2');
});

test('one click promotes a small sorted set, as three lines', async ({ app }) => {
  await app.open('ZADD board 850 a 1200 b');
  await app.button('Promote to a skip list').click();
  await expect(app.figure('Skip list')).toBeVisible();
  await expect(app.log.locator('.source')).toHaveText([
    'ZADD board 850 a 1200 b',
    'CONFIG SET zset-max-listpack-entries 0',
    'ZADD board 850 a',
    'CONFIG SET zset-max-listpack-entries 128',
  ]);
});

test('bitmap: the retention example reads 0x59 0x80', async ({ app }) => {
  await app.open();
  await app.type(...linesOf('bitmap'));
  await expect(app.figure('Bitmap').locator('.hex')).toHaveText(['0x59', '0x80']);
  await expect(app.figure('Bitmap').locator('.bit.written')).toHaveCount(1);
});

test('geohash: the interleaved bits are the score', async ({ app }) => {
  await app.open();
  await app.type(...linesOf('geohash'));
  const figure = app.figure('Geohash');
  await expect(figure.locator('.score')).toHaveText('4077553489665188');
  const [label] = await labelsOf(figure.getByRole('img', { name: /^Longitude/ }));
  const [across, up] = label.match(/[01]{26}/g);
  expect(parseInt(Array.from(across, (bit, index) => bit + up[index]).join(''), 2)).toBe(
    4077553489665188,
  );

  const text = /"(\w+)"/.exec(await app.ask('GEOHASH stores store:42'))[1];
  await expect(figure).toContainText(`GEOHASH ${text}`);
});

test('query plan: the smallest set drives, and the counts are those that ran', async ({ app }) => {
  await app.open();
  await app.type(...linesOf('plan'));
  expect(
    await labelsOf(app.figure('Query plan').getByRole('img', { name: /^(\d ·|result)/ })),
  ).toEqual([
    '1 · drives: color:blue, 7 in an intset, 7 taken, 0 early exits',
    '2 · is probed: category:audio, 12 in an intset, 7 probes, 4 hits, 3 early exits',
    '3 · is probed: in-stock, 200 in an intset, 4 probes, 3 hits, 1 early exit',
    'result: 3',
  ]);
  await expect(app.lastReply).toHaveText('1) "8"\n2) "21"\n3) "72"');
});
