import { expect, playgroundOn, test } from './playground.js';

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

test('work outlives a reload, and an example does not overwrite it', async ({ page, app }) => {
  await app.open('SET a 1');
  await app.type('SET mine 2');
  await page.reload();
  await expect(app.log).toContainText('SET mine 2');

  await page.getByRole('navigation').getByRole('button', { name: 'Bitmap' }).click();
  await expect(app.log).not.toContainText('mine');
  await app.button('Earlier work').click();
  await page.getByRole('button', { name: /SET mine 2/ }).click();
  await expect(app.log.locator('.source')).toHaveText(['SET a 1', 'SET mine 2']);
});
