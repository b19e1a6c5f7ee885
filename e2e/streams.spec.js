import { expect, expectNoViolations, labelsOf, test } from './playground.js';

const idsIn = (text) => text.match(/\d+-\d+/g);
const labels = (app, name) => labelsOf(app.figure('Stream').getByRole('img', { name }));

test('a stream’s picture has the entries, positions and pending entries that Redis reports', async ({
  page,
  app,
}) => {
  await app.openLab('A stream and its two groups');
  const range = await app.ask('XRANGE orders - +');
  await expect(app.figure('Stream').locator('.entry .box.read')).toHaveCount(5);
  expect(idsIn((await labels(app, /^Entry/)).join())).toEqual(idsIn(range));
  expect(idsIn((await labels(app, /^Group/)).join())).toEqual(
    idsIn(await app.ask('XINFO GROUPS orders')),
  );
  for (const name of ['ann', 'bob']) {
    const pending = await app.ask(`XPENDING orders packing - + 9 ${name}`);
    expect(idsIn((await labels(app, `is pending for ${name}`)).join())).toEqual(idsIn(pending));
  }
  await expectNoViolations(page);

  await app.button('Table').click();
  await expect(page.getByRole('table').locator('td:nth-child(2)')).toHaveText(idsIn(range));
});

test('a claim is previewed, told step by step, and undone', async ({ app }) => {
  await app.open(
    'XADD s 1-0 f v',
    'XGROUP CREATE s g 0',
    'XREADGROUP GROUP g ann STREAMS s >',
    '@wait 1m',
  );
  const holding = app.figure('Stream').getByRole('img', { name: 'is pending for' });
  await app.prompt.fill('XCLAIM s g bob 60000 1-0');
  await expect(holding).toHaveAccessibleName(/for bob, delivered 2 times/);
  await app.prompt.fill('');
  await expect(holding).toHaveAccessibleName(/for ann, delivered 1 time, idle for 1m/);

  await app.type('XCLAIM s g bob 60000 1-0');
  await app.button('Step forward').click();
  await expect(app.sentence).toContainText('it holds a stream');
  await expect(holding).toHaveAccessibleName(/for ann/);
  await app.button('Step forward').click();
  await expect(app.sentence).toContainText('1-0 passes from ann to bob');
  await app.button('Undo').click();
  await expect(holding).toHaveAccessibleName(/for ann/);
});

test('a long stream is folded, and a blocked reader stands by it until an entry comes', async ({
  app,
}) => {
  await app.open('@repeat 1..20000 XADD s ${i}-0 f v', 'XREAD BLOCK 0 STREAMS s $', '@client B');
  const length = await app.ask('XLEN s');
  await expect(app.figure('Blocked clients')).toContainText('Client A');
  const folds = await labelsOf(app.figure('Stream').getByRole('button'));
  const hidden = folds.reduce((sum, label) => sum + parseInt(label.replace(',', '')), 0);
  expect(`(integer) ${hidden + (await labels(app, /^Entry/)).length}`).toBe(length);

  await app.type('XADD s 30000-0 f new');
  await expect(app.figure('Blocked clients')).toBeHidden();
  await expect(app.figure('Stream').locator('.entry.is-written')).toHaveAccessibleName(
    /^Entry 30000-0: new/,
  );
});

test('the steps of an XADD say which reader each search is for', async ({ page, app }) => {
  await app.open(
    'XGROUP CREATE q g $ MKSTREAM',
    '@client B',
    'XREADGROUP GROUP g bob BLOCK 0 STREAMS q >',
    '@client A',
    'XADD q 1-0 job 1',
  );
  await page.getByRole('slider', { name: 'Step' }).fill('3');
  await expect(app.sentence).toContainText('Wake bob, of the group g');
  await app.button('Step forward').click();
  await expect(app.sentence).toContainText('To find 0-1');
});
