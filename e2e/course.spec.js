import { expect, expectNoViolations, test } from './playground.js';

const answerTo = async (page, title, answer) => {
  const heading = page.getByRole('button', { name: title });
  if ((await heading.getAttribute('aria-expanded')) === 'false') await heading.click();
  await page.getByRole('textbox', { name: 'Your answer' }).fill(answer);
  await page.getByRole('button', { name: 'Check', exact: true }).click();
};

test('a lesson’s steps run beside the picture, and a prediction is judged by running it', async ({
  page,
  app,
}) => {
  await page.goto('./');
  await app.button('Course').click();
  await page.getByRole('button', { name: /First steps/ }).click();
  await app.button('Run').click();
  await expect(app.figure('String')).toContainText('hello world');

  await expect(app.button('Run')).toBeDisabled();
  await page.getByRole('radio', { name: '2' }).check();
  await app.button('Run').click();
  await expect(page.getByText('Redis answers 6.')).toBeVisible();
  await expect(app.lastReply).toHaveText('(integer) 6');
  await expectNoViolations(page);
});

test('a failure says what was expected and found, and opens that key', async ({ page, app }) => {
  await page.goto('./#lesson=first-steps');
  await answerTo(page, /Tidy up/, 'DEL draft:1 draft:2');
  await expect(page.locator('.verdict')).toHaveText(
    /The key draft:3 should not exist, but it holds the string “text-\d+”/,
  );
  await expect(page.getByRole('heading', { name: 'draft:3' })).toBeVisible();

  await app.button('Hint (2)').click();
  await app.button('Hint (1)').click();
  await app.button('Show a solution').click();
  await expect(page.locator('.exercise pre')).toHaveText('DEL draft:1 draft:2 draft:3');
  await expectNoViolations(page);
});

test('progress is kept, and moves to another browser as a file', async ({ page, app, browser }) => {
  await page.goto('./#lesson=first-steps');
  await answerTo(page, /Store a motto/, "MSET motto 'less is more'");
  await expect(page.locator('.verdict')).toContainText('That passes');
  await page.reload();
  await app.button('All lessons').click();
  await expect(page.getByRole('button', { name: /First steps/ })).toContainText('1/3');

  const download = page.waitForEvent('download');
  await app.button('Export progress').click();
  const other = await (await browser.newContext({ locale: 'en-US' })).newPage();
  await other.goto(new URL('#lesson=', page.url()).href);
  await other.locator('.study input[type=file]').setInputFiles(await (await download).path());
  await expect(other.getByRole('button', { name: /First steps/ })).toContainText('1/3');
});

test('opening a lesson does not overwrite the learner’s work', async ({ page, app }) => {
  await app.open();
  await app.type('SET mine 1');
  await app.button('Course').click();
  await page.getByRole('button', { name: /First steps/ }).click();
  await app.button('Run').click();
  await app.button('Saved scenarios').click();
  await expect(page.getByRole('button', { name: /SET mine 1/ })).toBeVisible();
});
