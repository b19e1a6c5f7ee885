import { FIRST_LOAD_LIMIT, firstLoadBytes } from './first-load.js';
import { expect, test } from './playground.js';

for (const [address, figure] of [
  ['./', 'Skip list'],
  ['./#run=SET%20greeting%20hello', 'String'],
]) {
  test(`${address} is answered and drawn within 200 kB`, async ({ page }) => {
    const bytes = await firstLoadBytes(page, address, figure);
    expect(bytes).toBeGreaterThan(FIRST_LOAD_LIMIT / 2);
    expect(bytes).toBeLessThanOrEqual(FIRST_LOAD_LIMIT);
  });
}

test('a command and a view that are loaded later work as the very first', async ({ page, app }) => {
  await app.open('ZADD places 4077553489665188 store:42', '@show places geohash');
  await expect(app.figure('Geohash')).toBeVisible();
  await page.goto('about:blank');
  await app.open('SADD a 1 2', 'MULTI', 'SINTER a a', 'EXEC');
  await expect(app.lastReply).toContainText('2) "2"');
});
