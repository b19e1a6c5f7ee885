import { expect, expectNoViolations, test } from './playground.js';

const SCENARIO = [
  'SET text "안녕 world" EX 90',
  'HSET pack a 1',
  'SADD ints 1 2 3',
  '@repeat 1..200 SADD table m${i}',
  '@repeat 1..200 ZADD skip ${i} m${i}',
  '@repeat 1..2000 RPUSH quick job:${i}',
  'SETBIT bits 9000 1',
  'GEOADD places 127 37.5 a 127.01 37.5 b',
  'GET pack',
];
const LINES = [
  'GET text',
  'HGET pack a',
  'SADD ints x',
  'SSCAN table 0',
  'ZRANK skip m9',
  'LPOP quick',
  'BITCOUNT bits',
  'GEOPOS places a',
  'SINTER ints table',
];
const SCREENS = { projector: { width: 1366, height: 768 }, phone: { width: 390, height: 844 } };

for (const [screen, viewport] of Object.entries(SCREENS)) {
  for (const colorScheme of ['light', 'dark']) {
    test.describe(`${screen}, ${colorScheme}`, () => {
      test.use({ viewport, colorScheme });

      test('every picture and pane passes axe', async ({ page, app }) => {
        test.slow();
        await app.open(...SCENARIO);
        for (const line of LINES) {
          await app.prompt.fill(line);
          await app.prompt.press('Enter');
          await expect(app.sentence).toContainText(line);
          await expectNoViolations(page);
        }
        await app.button('Table').click();
        await expect(page.getByRole('table')).toBeVisible();
        await expectNoViolations(page);

        await page.getByRole('tab', { name: 'Console' }).click();
        await app.prompt.fill('ZADD skip 5 m');
        await expect(page.getByRole('status', { name: 'Preview' })).toBeVisible();
        await expectNoViolations(page);
        await page.getByRole('tab', { name: 'Script' }).click();
        await expect(page.locator('.line-reply').first()).toBeVisible();
        await expectNoViolations(page);
      });
    });
  }
}

test('the page, its steps and its help switch to Korean, and stay so', async ({ page, app }) => {
  await app.open('SADD s 1');
  await app.button('한국어').click();
  await app.button('다음 단계').click();
  await expect(app.sentence).toContainText('키 공간에서');
  await page.reload();
  await expect(app.figure('인트셋')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
});
