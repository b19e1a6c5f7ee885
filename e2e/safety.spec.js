import { handIns, sheets } from '../src/classroom/sheet.ts';
import { expect, test } from './playground.js';

const MARKUP = '<img/src=x><b>';
const MARKDOWN = `<b>bold</b><script>alert(1)</script> ![picture](https://example.invalid/a.png) [press](javascript:alert(1))`;

const expectNoMarkup = (page) =>
  expect(
    page.locator('img:not([src$="icon.svg"]), body script, a[href^="javascript"]'),
  ).toHaveCount(0);

test('keys and values stay text in every view, and in the SVG that it saves', async ({
  page,
  app,
}) => {
  await app.open(`@client '${MARKUP}'`);
  for (const [line, figure] of [
    [`SET ${MARKUP}1 ${MARKUP}`, 'String'],
    [`HSET ${MARKUP}2 ${MARKUP} ${MARKUP}`, 'Listpack'],
    [`SADD ${MARKUP}3 ${MARKUP.repeat(6)}`, 'Hash table'],
    [`ZADD ${MARKUP}4 1 ${MARKUP.repeat(6)}`, 'Skip list'],
    [`SETBIT ${MARKUP}5 7 1`, 'Bitmap'],
    [`GEOADD ${MARKUP}6 127 37 ${MARKUP}`, 'Geohash'],
    [`SINTER ${MARKUP}3 ${MARKUP}3`, 'Query plan'],
  ]) {
    await app.type(line);
    await expect(page.getByRole('figure', { name: figure }).first()).toBeVisible();
    await expectNoMarkup(page);
    const svg = await app.download('Save as SVG');
    const parsed = await page.evaluate((text) => {
      const root = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
      return {
        text: root.textContent,
        foreign: root.querySelectorAll('img, b, script, parsererror').length,
      };
    }, svg);
    expect(parsed).toEqual({ text: expect.stringContaining(MARKUP), foreign: 0 });
  }
});

test('they stay text in the editor’s hovers', async ({ page, app }) => {
  await app.open(`NOPE '${MARKDOWN}'`);
  await page.getByRole('tab', { name: 'Script' }).click();
  await page.locator('.view-line').getByText('NOPE').first().hover();
  const hover = page.locator('.monaco-hover:visible');
  await expect(hover).toContainText('<b>bold</b><script>');
  await expect(
    hover.locator('img, b, a[href*="javascript"], a[data-href*="javascript"]'),
  ).toHaveCount(0);
});

test('an assignment’s text and a student’s name get no HTML, images or script links', async ({
  page,
  app,
}) => {
  const exercise = { id: 'e', title: MARKUP, task: MARKDOWN, checks: [{ keys: '*' }] };
  const keys = [{ seed: 1, expected: [{ digest: '0' }] }];
  const sheet = {
    keyglassSheet: 1,
    id: 'a',
    title: MARKUP,
    text: MARKDOWN,
    exercises: [{ ...exercise, keys }],
  };
  await page.goto(`./${sheets.toFragment(sheet)}`);
  await expect(page.locator('.prose').first()).toHaveText(
    '<b>bold</b><script>alert(1)</script> picture press',
  );
  await expectNoMarkup(page);

  const handIn = { keyglassHandIn: 1, assignment: 'a', name: MARKUP, answers: { e: MARKUP } };
  await page.goto(`./${handIns.toFragment(handIn)}`);
  await expect(page.locator('.classroom')).toContainText(MARKUP);
  await expectNoMarkup(page);
  await expect(app.prompt).toBeVisible();
});
