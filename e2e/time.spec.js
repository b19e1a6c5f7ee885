import { expect, labelsOf, test } from './playground.js';

const SKIP_LIST = ['CONFIG SET zset-max-listpack-entries 0', 'ZADD z 100 a 200 b 300 c 400 d'];

test('a preview is a ghost of just what Enter then does', async ({ page, app }) => {
  await app.open(...SKIP_LIST, 'SET other 1');
  const towers = app.figure('Skip list').locator('.tower');
  await app.prompt.fill('ZADD z');
  await expect(towers).toHaveCount(4);
  await app.prompt.fill('ZADD z 250 new');
  await expect(page.getByRole('status', { name: 'Preview' })).toContainText('(integer) 1');
  await expect(towers).toHaveCount(5);
  const promised = await labelsOf(towers);

  await app.prompt.fill('');
  await expect(app.figure('String')).toBeVisible();
  expect(await app.ask('ZADD z 250 new')).toBe('(integer) 1');
  expect(await labelsOf(towers)).toEqual(promised);
});

test('a preview warns of a promotion, or says that it is too costly', async ({ page, app }) => {
  await app.open('HSET h a 1');
  await app.prompt.fill(`HSET h b ${'x'.repeat(65)}`);
  await expect(page.getByRole('note')).toContainText(
    'This would turn the listpack into a hash table.',
  );
  await app.prompt.fill('SETBIT k 4000000000 1');
  await expect(page.getByText('Too costly to preview')).toBeVisible();
});

test('a command steps both ways, with its own values, and plays to its end', async ({
  page,
  app,
}) => {
  await app.open('SADD s 10 20 30 40 50', 'SADD s 15');
  const told = [];
  for (let step = 1; step <= 8; step++) {
    await app.button('Step forward').click();
    await expect(app.sentence).toContainText(`${step} of 8`);
    told.push((await app.sentence.textContent()).slice('1 of 8'.length));
  }
  expect(told.slice(1, 7)).toEqual([
    'Look at index 4, which holds 50. 15 < 50, so its place is to the left.',
    'Look at index 0, which holds 10. 15 > 10, so its place is to the right.',
    'Look at index 2, which holds 30. 15 < 30, so its place is to the left.',
    'Look at index 0, which holds 10. 15 > 10, so its place is to the right.',
    'Look at index 1, which holds 20. 15 < 20, so its place is to the left.',
    'Write “15” at offset 10, in 2 bytes. The rest, 8 bytes, shifts right by 2.',
  ]);
  const newcomer = app.figure('Intset').getByRole('img', { name: '15: 0f 00' });
  await expect(newcomer).toBeVisible();
  await app.button('Step back').click();
  await app.button('Step back').click();
  await expect(newcomer).toHaveCount(0);

  await page.getByRole('combobox', { name: 'Speed' }).selectOption('20');
  await app.button('Play the steps').click();
  await expect(app.sentence).toContainText('Press play');
  await expect(page.locator('.cost')).toHaveText(
    /Counted 5 entries read · 1 write.*Documented O\(1\)/,
  );
});

test('typing after Undo keeps the later lines until they are dropped', async ({ page, app }) => {
  await app.open('SET n 1', 'INCR n', 'INCR n');
  await app.button('Undo').click();
  await app.button('Undo').click();
  await app.type('SET n 100');
  await expect(page.getByText('2 later lines')).toBeVisible();
  await app.button('Redo').click();
  await expect(app.lastReply).toHaveText('(integer) 101');
  await app.button('Drop them').click();
  await expect(app.button('Redo')).toBeDisabled();
  await expect(app.log.locator('.source')).toHaveCount(3);
});

test('the timeline marks a promotion, and scrubs into a range', async ({ page, app }) => {
  await app.open('@repeat 1..200 ZADD z ${i} m${i}', 'DEL z');
  await app.button('Line 1: an encoding changed').click();
  await app.button('Go there').click();
  await expect(app.figure('Listpack before the promotion')).toBeVisible();
  await expect(page.locator('.facts')).toContainText('129 members');
  await page.getByRole('slider', { name: 'Repeat' }).fill('128');
  await expect(app.figure('Listpack')).toContainText('128 / 128');
  await page.getByRole('slider', { name: 'Timeline' }).fill('0');
  await expect(app.log).toBeEmpty();
});

test('the clock counts a TTL down, and the key expires', async ({ page, app }) => {
  await page.clock.install();
  await app.open('SET session x EX 63');
  const key = page.getByRole('region', { name: 'Keys' }).getByRole('button', { name: /session/ });
  await expect(key).toContainText('1m 3s');
  await expect(key).toContainText('string · embstr');
  await app.button('+1m').click();
  await expect(key).toHaveText(/session3s/);
  await app.button('Let the clock run').click();
  await page.clock.runFor(4000);
  await expect(key).toHaveCount(0);
  await expect(app.log.locator('.source')).toHaveText([
    'SET session x EX 63',
    '@wait 1m',
    /@wait \d+s/,
  ]);
  await expect(app.button('Line 3: a key expired')).toBeVisible();
});
