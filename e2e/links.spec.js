import frozen from '../tests/frozen/links.json' with { type: 'json' };
import { blockStorage, expect, playgroundOn, test } from './playground.js';

test('a shared link reopens identically in a new browser', async ({ page, app }) => {
  await app.open(
    '@seed 9',
    '@repeat 1..300 ZADD z ${rand(0,999)} 회원:${i}',
    'ZINCRBY z 400 회원:7',
    'SET later 1',
  );
  await app.button('Undo').click();
  await expect(app.sentence).toContainText('ZINCRBY');
  await page.getByRole('slider', { name: 'Step', exact: true }).fill('9');
  await expect(app.sentence).toContainText('10 of');
  const friend = await app.sendToFriend();
  expect(friend.link).toContain('/classes/keyglass/#v1=');
  await expect(friend.sentence).toHaveText(await app.sentence.textContent());
  expect(await friend.log.textContent()).toBe(await app.log.textContent());
  expect(await friend.figure('Skip list').ariaSnapshot()).toBe(
    await app.figure('Skip list').ariaSnapshot(),
  );
});

test('a damaged link says so, and runs no part of itself', async ({ page, app }) => {
  await app.open('SET secret 1');
  await app.button('Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const other = await page.context().newPage();
  await other.goto(link.slice(0, -5));
  await expect(other.getByRole('alert')).toContainText('cut short or altered');
  await expect(playgroundOn(other).log).toContainText('ZADD scores');
  await expect(playgroundOn(other).log).not.toContainText('secret');
});

test('back and forward go between a link and the work that grew from it', async ({ page, app }) => {
  await app.open('SET a 1');
  await app.type('SET mine 2');
  await page.goBack();
  await expect(app.log.locator('.source')).toHaveText(['SET a 1']);
  await page.goForward();
  await expect(app.log.locator('.source')).toHaveText(['SET a 1', 'SET mine 2']);

  await page.evaluate(() => (location.hash = '#run=PING'));
  await expect(app.log.locator('.source')).toHaveText(['PING']);
  await page.goBack();
  await expect(app.log.locator('.source')).toHaveText(['SET a 1', 'SET mine 2']);
});

test('a link of a newer version says so', async ({ page, app }) => {
  await page.goto('./#v2=abc');
  await expect(page.getByRole('alert')).toContainText('newer Keyglass');
  await expect(app.figure('Skip list')).toBeVisible();
});

test('a long link says so, and the scenario can go as a file or as plain commands', async ({
  page,
  app,
}) => {
  const lines = Array.from(
    { length: 400 },
    (_, index) => `SET k${index} ${(index * 2654435761) % 2 ** 32}`,
  );
  await app.open(...lines, '@repeat 1..2 INCR n${i}');
  await app.button('Share').click();
  await expect(page.getByText('Send the scenario file instead')).toBeVisible();
  expect(await app.download('Scenario file')).toBe(
    [...lines, '@repeat 1..2 INCR n${i}'].join('\n'),
  );
  expect(await app.download('Plain commands')).toBe(
    [...lines, 'INCR n1', 'INCR n2', ''].join('\n'),
  );
});

test('the snippet embeds a working playground, with storage blocked', async ({
  page,
  app,
  browser,
}) => {
  await app.open('ZADD z 1 a');
  await app.button('Share').click();
  const snippet = await page.getByRole('textbox', { name: 'Embed' }).inputValue();

  const blog = await (await browser.newContext({ locale: 'en-US' })).newPage();
  await blockStorage(blog);
  await blog.route('**/post.html', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<div style="height:200px"></div>${snippet.replace('620', '900')}<div style="height:2000px"></div>`,
    }),
  );
  await blog.goto(new URL('post.html', page.url()).href);
  const embedded = playgroundOn(blog.frameLocator('iframe'));
  await expect(embedded.figure('Listpack')).toBeVisible();
  expect(await blog.evaluate(() => scrollY)).toBe(0);
  expect(await embedded.ask('ZCARD z')).toBe('(integer) 1');
  await expect(blog.frameLocator('iframe').getByRole('alert')).toHaveCount(0);
});

test('a frozen link opens with its replies, even with its sign escaped', async ({ page, app }) => {
  const [{ link, replies }] = frozen;
  await page.goto(`./#run=PING`);
  await expect(app.lastReply).toHaveText('PONG');
  await page.goto(`./${link.replace('=', '%3D')}`);
  await expect(app.log.locator('.reply')).toHaveText(replies);
});
