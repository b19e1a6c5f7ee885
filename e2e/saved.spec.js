import { blockStorage, expect, expectNoViolations, playgroundOn, test } from './playground.js';

const savedOn = (page) => page.locator('.saved-list li');

async function newTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url().split('#')[0]);
  return { ...playgroundOn(tab), page: tab };
}

test('work outlives a reload and a closed tab, and an example does not overwrite it', async ({
  page,
  app,
}) => {
  await app.open('SET a 1');
  await app.type('SET mine 2');
  await page.reload();
  await expect(app.log).toContainText('SET mine 2');

  await page.getByRole('navigation').getByRole('button', { name: 'Bitmap' }).click();
  await expect(app.log).not.toContainText('mine');
  await app.button('Saved scenarios').click();
  await expect(savedOn(page)).toHaveCount(1);
  await expect((await newTab(page)).log.locator('.source')).toHaveText(['SET a 1', 'SET mine 2']);
});

test('two tabs on one scenario both keep their work', async ({ page, app }) => {
  await app.open();
  await app.type('SET shared 1');
  await app.button('Saved scenarios').click();
  await expect(savedOn(page)).toHaveCount(1);
  await page.keyboard.press('Escape');

  const other = await newTab(page);
  await expect(other.log).toContainText('shared');
  await other.type('SET second 1');
  await other.button('Saved scenarios').click();
  await expect(savedOn(other.page).locator('code')).toHaveText(['SET second 1']);
  await app.type('SET first 1', 'SET first 2');
  await app.button('Saved scenarios').click();
  await expect(savedOn(page).locator('code')).toHaveText(['SET first 2', 'SET second 1']);
});

test('scenarios can be named, deleted and brought back', async ({ page, app }) => {
  await app.open();
  await app.type('SET a 1');
  await app.button('Saved scenarios').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('숙제');
  await expectNoViolations(page);
  await app.button('Delete').click();
  await expect(savedOn(page)).toHaveCount(0);
  await app.button('Bring it back').click();
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('숙제');
  await page.getByRole('button', { name: /SET a 1/ }).click();
  await expect(app.lastReply).toHaveText('OK');
});

test('blocked storage is told, and a download is offered', async ({ page, app }) => {
  await blockStorage(page);
  await app.open();
  await app.type('SET a 1');
  await expect(page.getByRole('alert')).toContainText('full or blocked');
  expect(await app.download('Download the scenario')).toBe('SET a 1\n');
});

test('so is full storage', async ({ page, app }) => {
  await app.open();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', {
    origin: new URL(page.url()).origin,
    quotaSize: 1,
  });
  await app.type('SET a 1');
  await expect(page.getByRole('alert')).toContainText('full or blocked');
});

test('a saved scenario is stored with its version', async ({ page, app }) => {
  await app.open();
  await app.type('SET mine 1');
  await app.button('Saved scenarios').click();
  await expect(savedOn(page)).toHaveCount(1);
  const stored = await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('keyglass'));
    return done(database.transaction('scenarios').objectStore('scenarios').getAll());
  });
  expect(stored).toMatchObject([{ version: 1, text: 'SET mine 1\n' }]);
});
