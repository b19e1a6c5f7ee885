import { readFileSync } from 'node:fs';
import { expect, labelsOf, test } from './playground.js';

const quotedIn = (reply) => [...reply.matchAll(/"([^"]*)"/g)].map((match) => match[1]);

test('a large skip list is folded, and can be searched and panned', async ({ page, app }) => {
  await app.open('@repeat 1..10000 ZADD z ${rand(0,99999)} m${i}');
  const rank = Number((await app.ask('ZRANK z m77')).split(' ')[1]);
  const figure = app.figure('Skip list');
  const folded = await labelsOf(figure.getByRole('button'));
  const hidden = folded.reduce((sum, label) => sum + parseInt(label.replace(',', '')), 0);
  expect(hidden + (await figure.locator('.tower').count())).toBe(10_000);

  await app.type('ZCARD z');
  await page.getByRole('searchbox', { name: 'Find' }).fill('m77');
  await expect(figure.locator('.tower:has(.found)')).toHaveAccessibleName(
    new RegExp(`^Rank ${rank}: m77,`),
  );
  await page.getByRole('slider', { name: 'Move along the structure' }).fill('9999');
  await expect(figure.getByRole('img', { name: /^Rank 9999:/ })).toBeVisible();
});

test('a hash table shows both tables of a rehash, and every field once', async ({ app }) => {
  await app.open('CONFIG SET hash-max-listpack-entries 0', '@repeat 1..5 HSET h f${i} v');
  const figure = app.figure('Hash table');
  await expect(figure).toContainText('Old: 4 buckets');
  await expect(figure).toContainText('New: 8 buckets');
  const drawn = (await labelsOf(figure.getByRole('img'))).join(' ').match(/f\d/g);
  expect(drawn).toEqual(quotedIn(await app.ask('HKEYS h')));
});

test('a new entry is in sight, however long the chain that it joins', async ({ app }) => {
  await app.open('@repeat 1..100000 HSET k f:${i} v', '@repeat 0..13 HSET k new:${i} v');
  const figure = app.figure('Hash table');
  await expect(figure.getByText('+2', { exact: true })).toBeVisible();
  await expect(figure.locator('.box.written')).toHaveCount(1);
});

test('SCAN shows its reversed-bit cursors, up to the one that it returns', async ({ app }) => {
  await app.open('@repeat 1..30 SET k${i} v', '@wait 1s');
  const [next] = quotedIn(await app.ask('SCAN 0 COUNT 3'));
  const cursors = await labelsOf(
    app.figure('Hash table').getByRole('img', { name: /^\d+, [01]+:/ }),
  );
  expect(cursors.slice(0, 2).map((label) => label.split(':')[0])).toEqual([
    '0, 00000',
    '16, 10000',
  ]);
  expect(cursors.at(-1)).toMatch(new RegExp(`^${next}, .*returned`));
});

test('a quicklist’s nodes hold the whole list, and blocked clients queue on a key', async ({
  app,
}) => {
  await app.open('CONFIG SET list-max-listpack-size 4', '@repeat 1..10 RPUSH q job${i}');
  const elements = quotedIn(await app.ask('LRANGE q 0 -1'));
  await expect(app.figure('Quicklist').locator('text.code')).toHaveText(elements);

  await app.type('DEL q', 'BLPOP q 5', '@client B', 'BRPOP q 0');
  await expect(app.figure('Blocked clients')).toContainText(
    /Client A.*gives up in 5s.*Client B.*for ever/,
  );
});

test('a string shows its encoding, and each character over its bytes', async ({ app }) => {
  await app.open('SET k 한a');
  await expect(app.figure('String').getByRole('img', { name: '한: ed 95 9c' })).toBeVisible();
  for (const line of ['SET k 42', 'SET k text', 'APPEND k s']) {
    await app.type(line);
    const [encoding] = quotedIn(await app.ask('OBJECT ENCODING k'));
    await expect(app.figure('String').locator('figcaption')).toContainText(`${encoding}:`);
  }
});

test('a bit is flipped by a click or a key, and BITOP lines its operands up', async ({
  page,
  app,
}) => {
  await app.open('SETBIT a 1 1', 'SETBIT b 1 1');
  await app.button('Offset 6: 0').click();
  await expect(app.log.locator('.source').last()).toHaveText('SETBIT b 6 1');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(app.figure('Bitmap').locator('.hex')).toHaveText(['0x43']);

  await app.type('BITOP XOR c a b');
  const digits = await app.figure('Bitmap').locator('.bit + text').allTextContents();
  expect(digits.join('').match(/.{8}/g)).toEqual(['01000000', '01000011', '00000011']);
});

test('a bitmap’s density zooms down to single bits', async ({ app }) => {
  await app.open('SETBIT b 500000 1', 'SETBIT b 999999 1');
  const figure = app.figure('Bitmap');
  for (const place of [0, 1, 2]) {
    const strip = figure.locator('g:has(> .segment)').nth(place);
    await strip
      .getByRole('button', { name: /: 1 set/ })
      .first()
      .click();
    await expect(strip.locator('.outline')).toHaveAttribute(
      'x',
      await strip
        .getByRole('button', { name: /: 1 set/ })
        .first()
        .getAttribute('x'),
    );
  }
  await expect(app.button('Offset 500000: 1')).toBeVisible();
});

test('a geo search shows nine cells, and accepts the places that it returns', async ({
  page,
  app,
}) => {
  await app.open(readFileSync('src/ui/examples/geohash.redis', 'utf8'));
  const found = quotedIn(await app.ask('GEOSEARCH stores FROMLONLAT 127.03 37.50 BYRADIUS 500 m'));
  const figure = app.figure('Geohash');
  await expect(figure.getByRole('img', { name: /^Cell \d/ })).toHaveCount(9);
  await expect(figure.getByRole('button', { name: /rejected$/ })).toHaveCount(2);
  const accepted = await labelsOf(figure.getByRole('button', { name: /accepted$/ }));
  expect(new Set(accepted.map((label) => label.split(',')[0]))).toEqual(new Set(found));

  await page.getByRole('slider', { name: 'Halvings' }).fill('1');
  await expect(figure).toContainText('Halving 1: it lies east of 0°, so 1, and north of 0°, so 1.');
});

test('a click on the map starts a command', async ({ page, app }) => {
  await app.open('GEOADD stores 127.0276 37.4979 a');
  const map = page.getByRole('group', { name: /^Map/ }).locator('.map-edge');
  const { x, y } = await map.boundingBox();
  await page.mouse.click(x + 80, y + 60);
  await expect(app.prompt).toHaveValue(
    /^GEOSEARCH stores FROMLONLAT 127\.0\d+ 37\.49\d+ BYRADIUS \d+ m/,
  );
  await app.button('GEOADD').click();
  await expect(app.prompt).toHaveValue(/^GEOADD stores 127\.02\d+ 37\.49\d+ place:2$/);
});

test('a key opens in the view that fits how it was written, and any value has a table', async ({
  page,
  app,
}) => {
  await app.open('GEOADD geo:shops 1 2 a', 'SETBIT bits 3 1', 'ZADD board 2.5 ann 1 bob', 'PING');
  const keys = page.getByRole('region', { name: 'Keys' });
  for (const [key, picture] of [
    ['geo:shops', 'Geohash'],
    ['bits', 'Bitmap'],
    ['board', 'Listpack'],
  ]) {
    await keys.getByRole('button', { name: key }).click();
    await expect(app.figure(picture)).toBeVisible();
  }
  await app.button('Table').click();
  await expect(page.getByRole('table').getByRole('cell')).toHaveText([
    '0',
    'bob',
    '1',
    '1',
    'ann',
    '2.5',
  ]);
  await keys.getByRole('searchbox').fill('b*s');
  await expect(keys.getByRole('listitem')).toHaveCount(1);
});

test('a picture exports as SVG and PNG, with users’ text as text', async ({ page, app }) => {
  await app.open('HSET "<b>key" "<script>" 1');
  async function save(format) {
    const download = page.waitForEvent('download');
    await app.button(`Save as ${format}`).click();
    return readFileSync(await (await download).path());
  }
  const svg = (await save('SVG')).toString();
  expect(svg).toContain('&lt;script&gt;');
  expect(svg).not.toMatch(/<script|<b>|var\(--/);
  const png = await save('PNG');
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.readUInt32BE(16)).toBeGreaterThan(1500);
});
