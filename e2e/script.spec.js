import { expect, test } from './playground.js';

async function openScript(page, app, ...lines) {
  await app.open(...lines);
  await page.getByRole('tab', { name: 'Script' }).click();
  return page.locator('.view-line');
}

test('replies stand beside their lines, and the picture follows the cursor', async ({
  page,
  app,
}) => {
  const lines = await openScript(page, app, 'SADD s 1', 'SADD s two', 'SCARD s');
  await expect(lines.nth(2)).toHaveText(/SCARD\ss\s+→\s\(integer\)\s2/);
  await lines.nth(0).click();
  await expect(app.figure('Intset')).toBeVisible();
  await page.keyboard.press('ArrowDown');
  await expect(app.figure('Listpack')).toBeVisible();
});

test('an edit replays from its line, on the same text as the console', async ({ page, app }) => {
  const lines = await openScript(page, app, 'SET n 1', 'INCR n');
  await lines.nth(0).click();
  await page.keyboard.press('End');
  await page.keyboard.type('0');
  await expect(lines.nth(1)).toHaveText(/\(integer\)\s11/);
  await page.getByRole('tab', { name: 'Console' }).click();
  await expect(app.log.locator('.source')).toHaveText(['SET n 10', 'INCR n']);
});

test('it has colours, errors in place, hover and completion', async ({ page, app }) => {
  const lines = await openScript(page, app, 'HSET cart apple 2', '@bogus', '');
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
  const colourOf = (text) =>
    lines
      .nth(0)
      .getByText(text, { exact: true })
      .evaluate((token) => getComputedStyle(token).color);
  expect(await colourOf('HSET')).not.toBe(await colourOf('2'));

  await lines.nth(2).click();
  await page.keyboard.type('HGETALL ca', { delay: 60 });
  await expect(page.locator('.suggest-widget')).toContainText('cart');
  await page.keyboard.press('Tab');
  await expect(lines.nth(2)).toHaveText(/HGETALL\scart\s+→\s1\)\s"apple"/);

  await lines.nth(0).getByText('HSET').hover();
  await expect(page.locator('.monaco-hover:visible')).toContainText('HSET key field value');
});

test('a pasted reply is marked only where it is not the real one', async ({ page, app }) => {
  await app.open('INCR n', '#> (integer) 1', 'INCR n', '#> (integer) 5');
  await page.getByRole('tab', { name: 'Script' }).click();
  const marked = page.locator('.view-line', { has: page.locator('.is-disputed') });
  await expect(marked).toHaveText(/\(integer\)\s5\s+≠\sRedis\sreplies\sotherwise/);
});
