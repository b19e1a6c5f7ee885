import { expect, expectNoViolations, test } from './playground.js';

const HANG = `EVAL "redis.call('SET', ('a'):rep(2e6), 1) redis.call('KEYS', '*' .. ('a'):rep(1e6) .. 'b')" 0`;
const LONG_PROGRAM = [
  '@program B <<LUA',
  "for i = 1, 900000 do redis.call('KEYS', 'none*') end",
  'LUA',
];

const address = (...lines) => `./#run=${encodeURIComponent(lines.join('\n'))}`;
const haltOn = (page) => page.locator('.halt');
const progressOn = (page) => page.locator('.running');

/** Moves the page's clock past its patience. The worker's own clock is the real one. */
async function outwait(page, what) {
  await expect(progressOn(page)).toContainText(what);
  await expect(async () => {
    await page.clock.runFor(20_000);
    await expect(progressOn(page).getByText(what)).toBeHidden({ timeout: 1000 });
  }).toPass();
}

/** Runs some code in the worker before its own. */
const tamperWithWorker = (page, code) =>
  page.route('**/assets/worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${code};${await response.text()}` });
  });

test('a long range shows its progress, and can be stopped and removed', async ({ app, page }) => {
  await app.open('SET a 1', 'DEBUG POPULATE 2000');
  await app.prompt.fill('@repeat 1..4000000 KEYS none*');
  await app.prompt.press('Enter');
  await expect(progressOn(page)).toContainText(/Line 3: [\d,]+ of 4,000,000 commands/);
  await expectNoViolations(page);
  await app.button('Stop').click();
  await expect(haltOn(page)).toContainText('line 3, which is held back. You stopped it.');
  expect(await app.ask('INCR a')).toBe('(integer) 2');
  await expect(haltOn(page)).toContainText('line 4');
  await expectNoViolations(page);

  await app.button('Remove the line').click();
  await expect(haltOn(page)).toBeHidden();
  expect(await app.ask('GET a')).toBe('"2"');
});

test('a long @finish shows its progress, and can be stopped and tried again', async ({
  app,
  page,
}) => {
  await page.goto(address('DEBUG POPULATE 20000', ...LONG_PROGRAM, '@finish B', 'SET after 1'));
  await expect(progressOn(page)).toContainText(/Line 5: [\d,]+ commands/);
  await app.button('Stop').click();
  await expect(haltOn(page)).toContainText('Lines that wait behind it: 1');
  expect(await app.ask('DBSIZE')).toBe('(integer) 20000');
  await app.button('Try again').click();
  await expect(progressOn(page)).toContainText('Line 6');
});

test('work that is slow but getting on is never taken for a hang', async ({ app, page }) => {
  await page.goto(address('DEBUG POPULATE 20000', ...LONG_PROGRAM, '@finish B'));
  await expect(progressOn(page)).toContainText('Line 5');
  await page.waitForTimeout(17_000);
  await expect(haltOn(page)).toBeHidden();
  await expect(app.button('Stop')).toBeVisible();
});

test('a hung line is marked, in the editor too, and a reload does not run it', async ({
  app,
  page,
}) => {
  await page.clock.install();
  await page.goto(address('SET a 1', HANG, 'SET a 2'));
  await outwait(page, 'Line 2');
  await expect(haltOn(page)).toContainText('It made no progress');
  await expect(app.lastReply).toHaveText('OK');

  await page.reload();
  await expect(haltOn(page)).toContainText('line 2');
  expect(await app.ask('GET a')).toBe('"1"');
  await page.getByRole('tab', { name: 'Script' }).click();
  await expect(page.locator('.line-reply.is-error').first()).toContainText(/It\smade\sno/);
  await app.button('Remove the line').click();
  await page.getByRole('tab', { name: 'Console' }).click();
  expect(await app.ask('GET a')).toBe('"2"');
});

test('a line that takes the whole tab down is not run again', async ({ page, context }) => {
  await page.goto(address('SET a 1', HANG));
  await expect(progressOn(page)).toContainText('Line 2');
  // A crashed tab says no goodbye, and neither has this one.
  const next = await context.newPage();
  await next.goto(page.url());
  await expect(haltOn(next)).toContainText('It was still running when the page closed');
  await expect(next.getByRole('log')).toContainText('OK');
});

test('a line that breaks the engine is marked with the cause', async ({ app, page }) => {
  await tamperWithWorker(
    page,
    `const Real = Uint8Array;
    globalThis.Uint8Array = new Proxy(Real, { construct(_, args) {
      if (args[0] === 777778) throw new RangeError('Array buffer allocation failed');
      return new Real(...args);
    } })`,
  );
  await app.open('SET a 1', 'SETRANGE k 777777 x');
  await expect(haltOn(page)).toContainText(/line 2.*Array buffer allocation failed/);
  expect(await app.ask('GET a')).toBe('"1"');
});

test('a preview that hangs is given up, and the console goes on', async ({ app, page }) => {
  await tamperWithWorker(
    page,
    `const Real = Uint8Array;
    globalThis.Uint8Array = new Proxy(Real, { construct(_, args) {
      while (args[0] === 777778);
      return new Real(...args);
    } })`,
  );
  await page.clock.install();
  await app.open('SET a 1');
  await app.prompt.fill('SETRANGE k 777777 x');
  await outwait(page, 'Working it out');
  await expect(page.locator('.outlook')).toContainText('preview');
  expect(await app.ask('GET a')).toBe('"1"');
});

test('a lab that hangs is held back, also after a reload', async ({ app, page }) => {
  await page.clock.install();
  await page.route('**/assets/report-*.js', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: 'export const reportSlots = () => { for (;;); };',
    }),
  );
  await app.open('SET a 1', '@show a slots');
  await outwait(page, 'Working it out');
  await expect(haltOn(page)).toContainText('This lab is held back');
  expect(await app.ask('GET a')).toBe('"1"');
  await page.reload();
  await expect(haltOn(page)).toContainText('This lab is held back');

  await page.unrouteAll();
  await app.button('Try again').click();
  await expect(page.locator('.lab')).toBeVisible();
});

test('a picture that throws, or whose code is missing, leaves the console working', async ({
  app,
  page,
}) => {
  await page.route('**/assets/intset-view-*.js', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: 'export default () => { throw new Error("broken"); };',
    }),
  );
  await page.route('**/assets/listpack-view-*.js', (route) => route.abort());
  await app.open('SET a 1');
  for (const line of ['SADD s 1', 'RPUSH l x']) {
    expect(await app.ask(line)).toBe('(integer) 1');
    await expect(page.getByRole('alert')).toContainText('This picture could not be drawn');
  }
  await app.type('GET a');
  await expect(page.getByRole('figure').first()).toBeVisible();
});

test('a part of the page that fails to load leaves the console working', async ({ app, page }) => {
  await app.open('SET a 1');
  await page.route(/assets\/(script-editor|lab-menu)-.*\.js/, (route) => route.abort());
  for (const opener of [page.getByRole('tab', { name: 'Script' }), app.button('Labs')]) {
    await opener.click();
    await expect(page.getByRole('alert').first()).toContainText('could not be loaded');
  }
  await page.keyboard.press('Escape');
  await page.getByRole('tab', { name: 'Console' }).click();
  expect(await app.ask('GET a')).toBe('"1"');
});
