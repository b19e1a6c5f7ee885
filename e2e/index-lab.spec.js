import { AxeBuilder } from '@axe-core/playwright';
import { expect, playgroundOn, test } from './playground.js';

async function openLab(page, app, title = 'One condition, four ways') {
  await page.goto('./');
  await app.button('Labs').click();
  await app.button(title).click();
  await expect(figures(page, 'Rows found')).toHaveCount(4);
}

const figures = (page, name) =>
  page
    .getByRole('table', { name: 'The ways compared' })
    .getByRole('row', { name })
    .getByRole('cell');
const conditionBox = (page) => page.getByRole('textbox', { name: 'Condition' });

async function ask(page, condition) {
  await conditionBox(page).fill(condition);
  await conditionBox(page).press('Enter');
}

const upload = (page, buffer) =>
  page.locator('.index-lab input[type=file]').setInputFiles({
    name: 'shop.csv',
    mimeType: 'text/csv',
    buffer,
  });

test('four ways find the rows that Redis counts, at their own costs', async ({ page, app }) => {
  await openLab(page, app);
  await expect(figures(page, 'Commands')).toHaveText([/^1,01\d$/, '3', '5', '1']);
  await expect(figures(page, 'Round trips')).toHaveText([/^2\d$/, '1', '1', '1']);
  const winners = app.figure('Selectivity').getByRole('img', { name: /^Least/ });
  await expect(winners).toHaveText(['Lua', 'Client']);

  await page.getByRole('slider', { name: 'Round trip' }).press('End');
  await expect(app.log).toContainText('@set rtt 100');
  await expect(figures(page, 'Network time').nth(1)).toHaveText('100 ms');

  await ask(page, 'price < 50000');
  const [count] = /\d+/.exec(await app.ask('ZCOUNT products:by_price -inf (50000'));
  await expect(figures(page, 'Rows found')).toHaveText([count, count, count, count]);
});

test('a wrong condition and full text are both explained', async ({ page, app }) => {
  await openLab(page, app);
  await ask(page, 'colour = red');
  await expect(page.getByRole('alert')).toContainText('There is no column “colour”');
  await ask(page, 'name CONTAINS Laptop');
  await expect(page.getByRole('note')).toContainText('inverted index');
  await expect(figures(page, 'Rows found')).toHaveText([/\d/, '–', '–', '–']);
});

test('a way’s commands can be stepped through, and end in the lab', async ({ page, app }) => {
  await openLab(page, app);
  await app.button('Step through').click();
  await expect(conditionBox(page)).toBeHidden();
  for (let line = 0; line < 2; line++) await stepOn(page, app);
  await expect(app.sentence).toContainText('ZINTERSTORE tmp:query:1');
  for (let line = 0; line < 6; line++) await stepOn(page, app);
  await expect(figures(page, 'Commands').nth(2)).toHaveText('5');
});

async function stepOn(page, app) {
  const counter = page.locator('.timeline .counter').first();
  const before = await counter.textContent();
  await app.button('Redo').click();
  await expect(counter).not.toHaveText(before);
}

test('the checker names the command, until the index is mended', async ({ page, app }) => {
  await openLab(page, app);
  await app.type('HSET product:7 price 1');
  const faults = page.getByRole('table', { name: 'Index checker' });
  await expect(faults).toContainText(/product:7.*price: 1.*HSET product:7 price 1/);
  await app.type('ZADD products:by_price 1 product:7');
  await expect(page.getByText('agree on all 1,000 rows')).toBeVisible();
});

test('a spreadsheet’s file becomes a lab, which survives a link', async ({
  page,
  app,
  browser,
}) => {
  await openLab(page, app);
  await upload(page, Buffer.from('name\ncafé', 'latin1'));
  await expect(page.getByRole('alert')).toContainText('not UTF-8');

  await upload(
    page,
    Buffer.from('\ufeff이름;Kind;Price\r\n찻잔;a;1.200\r\nPot;a;900\r\nPan;b;70\r\n'),
  );
  await app.button('Build the lab').click();
  await expect(page.getByRole('alert')).toContainText('Row 2, column price: “1.200”');
  await page.getByLabel('Numbers are written as').selectOption('1.234,5');
  await page.getByLabel('Index on 이름').selectOption('filter');
  await app.button('Build the lab').click();
  await expect(conditionBox(page)).toHaveValue("이름 = '찻잔' AND price <= 1200");
  await ask(page, 'price > 100 AND NOT 이름 = Pan');
  await expect(figures(page, 'Rows found')).toHaveText(['2', '2', '2', '2']);

  await app.button('Share').click();
  const friend = await browser.newPage({ locale: 'en-US' });
  await friend.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await expect(figures(friend, /./)).toHaveText(await figures(page, /./).allTextContents());
  await expect(playgroundOn(friend).figure('Selectivity')).toBeVisible();
  await friend.close();
});

for (const [colorScheme, width] of Object.entries({ light: 1366, dark: 390 })) {
  test(`passes axe: ${colorScheme}, ${width} px`, async ({ page, app }) => {
    await page.emulateMedia({ colorScheme });
    await openLab(page, app, 'When hash and index disagree');
    await page.setViewportSize({ width, height: 3000 });
    await upload(page, Buffer.from('a,b\n1,x'));
    await ask(page, 'price <');
    await page.getByText('How to write one').click();
    await expect(app.button('Build the lab')).toBeVisible();
    await expect(app.figure('Selectivity')).toBeVisible();
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].failureSummary}`)).toEqual([]);
  });
}
