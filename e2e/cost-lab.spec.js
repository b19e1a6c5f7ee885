import { expect, expectNoViolations, test } from './playground.js';

const figuresOf = (page, name) =>
  page
    .getByRole('table', { name: 'The ways compared' })
    .getByRole('row', { name })
    .getByRole('cell');

test('batching is compared, follows its sliders, and travels in a link', async ({ page, app }) => {
  await app.openLab('Single commands, a pipeline, or summed first');
  await expect(figuresOf(page, /^Commands/)).toHaveText(['1,000', '1,000', '20']);
  await expect(figuresOf(page, /^Round trips/)).toHaveText(['1,000', '1', '1']);

  await page.getByRole('slider', { name: 'Size' }).fill('1');
  await expect(figuresOf(page, /^Round trips/)).toHaveText(['100', '1', '1']);
  await page.getByRole('slider', { name: 'Round trip' }).fill('7');
  await expect(figuresOf(page, /^Network time/)).toHaveText(['1 s', '10 ms', '10 ms']);
  await expect(app.figure('Growth')).toBeVisible();
  await expectNoViolations(page);

  const friend = await app.sendToFriend();
  await expect(figuresOf(friend.page, /^Network time/)).toHaveText(['1 s', '10 ms', '10 ms']);
});

test('KEYS’s pause grows with the keyspace, and an explicit DEL’s does not', async ({ app }) => {
  await app.openLab('KEYS, SCAN or an explicit DEL');
  const series = (name) => app.figure('Growth').getByRole('img', { name: new RegExp(`^${name}:`) });
  await expect(series('KEYS')).toHaveAccessibleName(/^KEYS: 1\d\d; 1,0\d\d; 10,0\d\d; 100,0\d\d$/);
  await expect(series('DEL')).toHaveAccessibleName(/^DEL: (\d\d; ){3}\d\d$/);
});

test('any command shows its bytes on the wire', async ({ page, app }) => {
  await app.open('SET a hello', 'GET a');
  await app.button('Cost').click();
  await expect(page.locator('.wire')).toHaveText([
    String.raw`Sent*2\r\n$3\r\nGET\r\n$1\r\na\r\n`,
    String.raw`Received$5\r\nhello\r\n`,
  ]);
  await expect(page.getByRole('row', { name: /^GET a/ })).toHaveText(/^GET a120 B11 B/);
});
