import { expect, expectNoViolations, labelsOf, test } from './playground.js';

const TITLE = 'Today’s popular products';
const bars = (app) => app.figure('Scores by source').getByRole('img');
const scoreIn = (reply) => Number(reply.replaceAll('"', '')).toFixed(1);

test('the bars and the page have the scores that the engine gives', async ({ page, app }) => {
  await app.openLab(TITLE);
  await app.button('Next page').click();
  const row = page.getByRole('table', { name: 'A page of results' }).getByRole('row').nth(1);
  await expect(row.getByRole('cell').first()).toHaveText('4');
  await expect(page.getByRole('group', { name: 'The commands behind the page' })).toContainText(
    'ZREVRANGE ranking:all:20250912 3 5 WITHSCORES',
  );
  await expectNoViolations(page);

  const id = await row.locator('code').textContent();
  expect(await app.ask(`ZREVRANK ranking:all:20250912 ${id}`)).toBe('(integer) 3');
  const scores = [];
  for (const source of ['all', 'view', 'like', 'order'])
    scores.push(scoreIn(await app.ask(`ZSCORE ranking:${source}:20250912 ${id}`)));
  const [all, view, like, order] = scores;
  await expect(row.getByRole('cell').last()).toHaveText(all);
  expect((await labelsOf(bars(app)))[3]).toContain(
    `${all}: views ${view}, likes ${like}, orders ${order}`,
  );
});

test('weights and log1p change the ranking, and travel in a link', async ({ page, app }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.openLab(TITLE);
  await page.getByRole('checkbox', { name: 'log1p' }).uncheck();
  await expect(bars(app).first()).toHaveAccessibleName(/orders \d+,\d{3}/);
  await page.getByRole('slider', { name: 'Orders' }).fill('0');
  await expect(bars(app).first()).toHaveAccessibleName(/^1\. Phone, .*orders 0\.0/);
  await expectNoViolations(page);

  const ranking = await labelsOf(bars(app));
  const friend = await app.sendToFriend();
  await expect.poll(() => labelsOf(bars(friend))).toEqual(ranking);
});

test('playing moves the stream until the oldest day expires, and Undo goes back', async ({
  page,
  app,
}) => {
  await app.openLab('Daily keys, and the oldest about to expire');
  const days = page.getByRole('group', { name: 'Daily keys' }).getByRole('button');
  await expect(days.first()).toHaveText('20250912 TTL 2h');
  const before = await labelsOf(bars(app));
  await app.button('Next batch').click();
  await expect.poll(() => labelsOf(bars(app))).not.toEqual(before);
  await app.button('Undo').click();
  await expect.poll(() => labelsOf(bars(app))).toEqual(before);

  await app.button('Play the stream').click();
  await expect(days.last()).toContainText('20250915', { timeout: 15_000 });
  await app.button('Pause the stream').click();
  expect(await app.ask('EXISTS ranking:all:20250912')).toBe('(integer) 0');
});
