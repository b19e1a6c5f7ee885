import { expect, expectNoViolations, labelsOf, test } from './playground.js';

const rowsOf = (app) => app.figure('Sequence diagram').getByRole('img');

test('the learner’s own interleaving loses an update, and travels in a link', async ({
  page,
  app,
}) => {
  await app.openLab('GET then SET loses a count');
  for (const [index, name] of ['A', 'B', 'A', 'B'].entries()) {
    await app.button(`Step ${name}`).click();
    await expect(rowsOf(app)).toHaveCount(index + 1);
  }
  const rows = [
    'A: GET views → "10"',
    'B: GET views → "10"',
    'A: SET views 11 → OK',
    'B: SET views 11 → OK',
  ];
  expect(await labelsOf(rowsOf(app))).toEqual(rows);
  await expect(page.locator('.verdict')).toHaveText(/The invariant is broken: views = 11/);
  await expect(page.locator('.story')).toContainText('It must end at 12');
  await expectNoViolations(page);

  const friend = await app.sendToFriend();
  await expect(friend.page.locator('.verdict')).toHaveText(/views = 11/);
  expect(await labelsOf(rowsOf(friend))).toEqual(rows);
});

test('a crash between two commands leaves a counter with no TTL', async ({ page, app }) => {
  await app.openLab('INCR then EXPIRE leaves no TTL');
  await app.button('Step A').click();
  await page
    .getByRole('group', { name: 'Client A' })
    .getByRole('button', { name: 'Crash' })
    .click();
  await page
    .getByRole('group', { name: 'Client B' })
    .getByRole('button', { name: 'Finish' })
    .click();
  await expect(page.locator('.verdict')).toHaveText(/broken: rate:42 has no TTL/);
  expect(await app.ask('TTL rate:42')).toBe('(integer) -1');
});

test('the search finds the pause that breaks a lock, and none for its fix', async ({
  page,
  app,
}) => {
  await app.openLab('A lock released by the wrong owner');
  await app.button('Find a schedule that breaks it').click();
  await expect(page.locator('.verdict')).toHaveText(/its lock is gone/);
  await expect(app.figure('Sequence diagram')).toContainText('31s pass, and 1 key expires');
  await app.button('Start again').click();
  await expect(rowsOf(app)).toHaveCount(0);

  await app.openLab('… fixed with DELEX');
  await app.button('Find a schedule that breaks it').click();
  await expect(page.getByText(/All \d+ schedules were run, and none breaks it/)).toBeVisible();
});

test('a crashed consumer’s job stays pending until a rescuer claims it', async ({ page, app }) => {
  const press = (client, name) =>
    page
      .getByRole('group', { name: `Client ${client}` })
      .getByRole('button', { name })
      .click();
  await app.openLab('… or with a consumer group');
  await press('A', 'Step A');
  await press('A', 'Crash');
  await press('B', 'Finish');
  await expect(page.locator('.rescue')).toContainText(/1-0 of jobs .* still pending for A/);
  await app.button('Send a rescuer').click();
  await expect(page.locator('.rescue')).toContainText('now pending for rescuer');
  await expect(rowsOf(app).last()).toHaveAccessibleName(
    /^rescuer: XCLAIM jobs pool rescuer 0 1-0 → .*"job"/,
  );
  await expect(page.locator('.verdict')).toContainText('The invariant holds.');
  await app.button('Start again').click();
  await expect(rowsOf(app)).toHaveCount(0);
});

test('a long command stays on its client’s side of Redis', async ({ app }) => {
  await app.open(
    'SET lock A',
    '@client B',
    `EVAL "if redis.call('GET', KEYS[1]) == ARGV[1] then return 1 end" 1 lock B`,
    '@show lock race',
  );
  const redis = await app
    .figure('Sequence diagram')
    .getByText('Redis', { exact: true })
    .boundingBox();
  const label = await rowsOf(app).last().locator('text').first().boundingBox();
  expect(label.x).toBeGreaterThan(redis.x + redis.width / 2);
});
