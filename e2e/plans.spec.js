import { AxeBuilder } from '@axe-core/playwright';
import { expect, labelsOf, playgroundOn, test } from './playground.js';

const SETS = [
  '@repeat 1..600 SADD stock ${i}',
  'SADD audio 3 8 12 17 21 700',
  'SADD blue 5 8 21 700',
];

const planOn = (page) => {
  const figure = page.getByRole('figure', { name: 'Query plan' });
  return {
    figure,
    part: (name) => figure.getByRole('img', { name }),
    followed: figure.getByRole('button', { name: /^Stop following/ }),
    find: page.getByRole('searchbox').and(page.locator('.navigator input')),
  };
};

test('every scenario of the menu draws a plan whose result is the reply’s', async ({
  page,
  app,
}) => {
  test.slow();
  await page.goto('./');
  const menu = page.getByRole('button', { name: 'Labs' });
  const entries = page.locator('.lab-menu section', { hasText: 'Query plans' }).getByRole('button');
  await menu.click();
  await expect(entries).toHaveCount(11);
  await page.keyboard.press('Escape');
  let previous = '';
  for (let index = 0; index < 11; index++) {
    await menu.click();
    await entries.nth(index).click();
    await expect(planOn(page).figure).toBeVisible();
    const source = app.log.locator('.source').last();
    await expect(source).not.toHaveText(previous);
    previous = await source.textContent();
    const reply = await app.lastReply.textContent();
    const lines = reply.split('\n').length / (previous.includes('WITHSCORES') ? 2 : 1);
    const size = /^\(integer\) (\d+)/.exec(reply)?.[1] ?? lines;
    await expect(planOn(page).part(new RegExp(`^result: ${size}(,|$)`))).toBeVisible();
  }
});

test('the Venn diagram and the order typed agree with the engine’s own answers', async ({
  page,
  app,
}) => {
  await app.open(...SETS, 'SINTERSTORE out stock audio blue');
  const { part } = planOn(page);
  await expect(part(/^result/)).toHaveAccessibleName('result: 2, out, stored as an intset');
  expect(await labelsOf(part(/^(As it ran|In the order)/))).toEqual([
    'As it ran: blue → audio → stock, 4 taken, 7 probes, result 2',
    'In the order typed: stock → audio → blue, 600 taken, 605 probes, result 2',
  ]);
  const regions = await labelsOf(part(/^Only in/));
  expect(regions).toHaveLength(7);
  expect(await app.ask('OBJECT ENCODING out')).toBe('"intset"');
  const only = /\d+/.exec(await app.ask('SDIFFSTORE rest stock audio blue'))[0];
  expect(regions).toContain(`Only in stock: ${only}`);
  await expect(planOn(page).figure).toContainText('600 × 3 ÷ 2 = 900');
  await expect(part(/^1 ·/)).toHaveAccessibleName(/is copied: stock/);
});

test('a followed member shows its weighted scores, and survives a link', async ({
  page,
  app,
  browser,
}) => {
  await app.open(
    'ZADD views 900 lamp 250 mug',
    'ZADD orders 60 mug',
    'ZUNIONSTORE rank 2 views orders WEIGHTS 0.5 2',
  );
  await planOn(page)
    .figure.getByRole('button', { name: /^Follow mug/ })
    .press('Enter');
  const story = 'Stop following mug: 60 × 2 = 120, 250 × 0.5 = 125, → 245';
  await expect(planOn(page).followed).toHaveAccessibleName(story);
  await expect(planOn(page).followed).toBeFocused();
  await expect(planOn(page).find).toHaveValue('mug');

  await app.button('Share').click();
  const link = page.getByRole('textbox', { name: 'Link' });
  await expect(link).toHaveValue(/#v1=/);
  const other = await browser.newPage();
  await other.goto(await link.inputValue());
  await expect(planOn(other).followed).toHaveAccessibleName(story);
  expect(await playgroundOn(other).ask('ZSCORE rank mug')).toBe('"245"');
  await other.close();
});

test('a stage opens its structure, and the plan is a tab away', async ({ page, app }) => {
  await app.open(...SETS, 'SINTER stock audio');
  const { figure, find, followed } = planOn(page);
  await find.fill('nobody');
  await expect(followed).toHaveAccessibleName(/is in none of the inputs/);
  await figure.getByRole('button', { name: 'Open the structure of audio' }).press('Enter');
  await expect(app.figure('Intset')).toBeVisible();
  await app.button('Plan').click();
  await expect(figure).toBeVisible();
});

test('a range opens on its structure, and its plan can be previewed and stepped', async ({
  page,
  app,
}) => {
  await app.open('@repeat 1..300 ZADD z ${i} m${i}', 'ZRANGE z 100 200 BYSCORE LIMIT 3 2');
  const { part } = planOn(page);
  await expect(app.figure('Skip list')).toBeVisible();
  await app.button('Plan').click();
  await expect(part(/^1 ·/)).toHaveAccessibleName(/99 before it$/);
  await expect(part(/^3 ·/)).toHaveAccessibleName(/stopped by LIMIT, 2 taken, 196 after it$/);

  await app.prompt.fill('ZRANGE z 100 200 BYSCORE LIMIT 3 7');
  await expect(part('result: 7')).toBeVisible();
  await app.prompt.fill('');
  await expect(part('result: 2')).toBeVisible();
  for (let step = 0; step < 3; step++) await app.button('Step forward').click();
  await expect(app.sentence).toContainText('The offset skips “m100”.');
  await expect(part('result: 0')).toBeVisible();
});

const SCREENS = { light: { width: 1366, height: 768 }, dark: { width: 390, height: 844 } };

for (const [colorScheme, viewport] of Object.entries(SCREENS)) {
  test.describe(`${viewport.width} px, ${colorScheme}`, () => {
    test.use({ viewport, colorScheme });

    test('each kind of plan passes axe', async ({ page, app }) => {
      test.slow();
      await app.open(...SETS, 'GEOADD g 10 10 8 10.012 10 b', '@show g plan');
      for (const line of [
        'ZDIFF 3 g audio blue',
        'ZRANGE g 1 1',
        'GEOSEARCH g FROMMEMBER 8 BYRADIUS 1 km',
      ]) {
        await app.prompt.fill(line);
        await app.prompt.press('Enter');
        await expect(app.sentence).toContainText(line);
        await planOn(page).find.fill('8');
        await expect(planOn(page).followed).toBeVisible();
        expect((await new AxeBuilder({ page }).include('.stage').analyze()).violations).toEqual([]);
      }
    });
  });
}
