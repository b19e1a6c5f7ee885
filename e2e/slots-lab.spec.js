import { expect, expectNoViolations, labelsOf, test } from './playground.js';

const integerIn = (reply) => Number(/\d+/.exec(reply)[0]);
const routes = (app) => app.figure('From key to node').getByRole('img');
const nodes = (app) => app.figure('Keys over slots and nodes').getByRole('img');

test('a refused command’s keys are shown in the slots that the engine gives', async ({
  page,
  app,
}) => {
  await app.openLab('Two keys, two slots: CROSSSLOT');
  await expect(app.lastReply).toContainText('CROSSSLOT');
  await expect(page.locator('.verdict')).toContainText('2 keys in 2 slots');
  const labels = await labelsOf(routes(app));
  const loads = (await labelsOf(nodes(app))).map((label) => integerIn(label.split(':')[1]));
  await expectNoViolations(page);

  for (const [row, key] of ['category:electronics', 'color:blue'].entries())
    expect(labels[row]).toContain(`so slot ${integerIn(await app.ask(`CLUSTER KEYSLOT ${key}`))},`);
  expect(loads[0] + loads[1] + loads[2]).toBe(integerIn(await app.ask('DBSIZE')));

  await page.getByLabel('Try a name').fill('장바구니 {a}');
  await app.button('Find its slot').click();
  await expect(routes(app)).toHaveAccessibleName(
    /^장바구니 \{a\}: the CRC16 of a is 31879, so slot 15495, on node 3/,
  );
});

test('more nodes don’t split a shared tag, and a link keeps them', async ({ page, app }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.openLab('One shared tag crowds a node');
  await page.getByRole('slider', { name: 'Nodes' }).fill('5');
  await expect(nodes(app)).toHaveCount(6);
  const slot = integerIn(await app.ask('CLUSTER KEYSLOT {shop}'));
  const crowd = integerIn(await app.ask(`CLUSTER COUNTKEYSINSLOT ${slot}`));
  await expect(page.locator('.verdict')).toContainText(
    `${crowd} keys share the tag {shop}, and so slot ${slot}.`,
  );
  await expect(page.locator('figcaption')).toContainText('key placement only');
  await expectNoViolations(page);

  const loads = await labelsOf(nodes(app));
  const friend = await app.sendToFriend();
  await expect.poll(() => labelsOf(nodes(friend))).toEqual(loads);
});

test('any cluster has the tab, even before it has a key', async ({ page, app }) => {
  await app.open('@cluster 2', 'MSET a 1 b 2');
  await expect(routes(app)).toHaveCount(2);
  await app.type('SET a 1');
  await app.button('Slots').click();
  await expect(nodes(app).last()).toHaveAccessibleName('Node 2, slots 8192 to 16383: 1 key');
  await expect(page.locator('.verdict')).toHaveCount(0);
});
