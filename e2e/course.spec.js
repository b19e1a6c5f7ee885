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

test('an exercise solved at the prompt is checked, with the task and the verdict in sight', async ({
  page,
  app,
}) => {
  await page.goto('./#lesson=first-steps');
  await page.getByRole('button', { name: /Tidy up/ }).click();
  await expect(app.button('Check')).toBeInViewport({ ratio: 1 });
  await expect(app.log).toContainText('draft:');
  await app.type('DEL draft:1 draft:2');
  await app.button('Check').click();
  await expect(page.locator('.verdict')).toContainText('draft:3 should not exist');
  await expect(page.locator('.verdict')).toBeInViewport({ ratio: 1 });

  await app.type('DEL draft:3');
  await app.button('Use the 2 lines I typed').click();
  await app.button('Check').click();
  // Both lines were taken, and did the job. The task asks for it in one.
  await expect(page.locator('.verdict')).toContainText('at most 1 round trip, found 2');
});

test('text pasted as an answer is cleaned as at the prompt', async ({ page, app, context }) => {
  await context.grantPermissions(['clipboard-write']);
  await page.goto('./#lesson=first-steps');
  await page.getByRole('button', { name: /Store a motto/ }).click();
  await page.evaluate(() => navigator.clipboard.writeText('redis> SET motto “less is more”\nOK'));
  const box = page.getByRole('textbox', { name: 'Your answer' });
  await box.press('ControlOrMeta+V');
  await expect(box).toHaveValue('SET motto "less is more"\n#> OK');
  await app.button('Check').click();
  await expect(page.locator('.verdict')).toContainText('That passes');
});

test('a lesson takes the example’s place, and one that does not exist says so', async ({
  page,
  app,
}) => {
  await page.goto('./#lesson=nope');
  await expect(page.getByRole('alert')).toContainText('There is no lesson “nope”');
  await expect(app.log).toContainText('ZADD scores');
  await page.getByRole('button', { name: /First steps/ }).click();
  await expect(app.log).not.toContainText('ZADD scores');
  await expect(app.button('ZRANK scores eve')).toHaveCount(0);
});

test('a failed race of plain commands says that the invariant is broken', async ({ page, app }) => {
  await page.goto('./#lesson=locks');
  await answerTo(
    page,
    /Take what is free/,
    'SETNX lock:1 ${me}\nEXPIRE lock:1 30 NX\nSETNX lock:2 ${me}\nEXPIRE lock:2 30 NX',
  );
  await expect(page.locator('.race .verdict')).toContainText('The invariant is broken');
  await expect(app.log).toContainText('@set crashes 1');
});

test('on a phone, a step’s picture stands above the lesson', async ({ page, app }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('./#lesson=first-steps');
  await app.button('Run').click();
  await expect(app.figure('String')).toBeVisible();
  await expect(app.button('Show again')).toBeInViewport();
  await expect(page.getByRole('main').getByRole('button', { name: 'Course' })).toHaveCount(1);
  await app.button('Keys').click();
  await expect(app.button('Show again')).toBeHidden();
  await page.getByRole('main').getByRole('button', { name: 'Course' }).click();
  await expect(app.button('Show again')).toBeVisible();
});
