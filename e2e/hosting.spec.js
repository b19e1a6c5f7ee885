import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { findBrowser } from '../scripts/find-browser.js';
import { expect, playgroundOn, test } from './playground.js';

test.use({
  serviceWorkers: 'allow',
  // A name that is not loopback's, and so not a secure context, for the same machine.
  launchOptions: {
    executablePath: findBrowser(),
    args: ['--host-resolver-rules=MAP classroom.test 127.0.0.1', '--no-proxy-server'],
  },
});

/** A copy of the built site, on a host that the test can change and shut down. */
async function startHost() {
  const folder = mkdtempSync(join(tmpdir(), 'keyglass-site-'));
  cpSync('dist', folder, { recursive: true });
  const server = createServer(sirv(folder, { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  function stop() {
    server.closeAllConnections();
    server.close();
    rmSync(folder, { recursive: true });
  }
  return { folder, port: server.address().port, stop };
}

async function visitOnce(page, port) {
  await page.goto(`http://127.0.0.1:${port}/`);
  await page.waitForFunction(
    () => navigator.serviceWorker.controller?.state === 'activated',
    undefined,
    { timeout: 60_000 },
  );
}

async function expectEverythingWorks(page) {
  const app = playgroundOn(page);
  expect(await app.ask('EVAL "return 7" 0')).toBe('(integer) 7');
  await app.type('GEOADD g 127 37 a');
  await expect(app.figure('Geohash')).toBeVisible();
  await app.button('Share').click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/#v1=/);
  await page.keyboard.press('Escape');
  await page.getByRole('tab', { name: 'Script' }).click();
  await expect(page.locator('.line-reply').first()).toBeVisible();
  await app.button('Course').click();
  await page.getByRole('button', { name: /First steps/ }).click();
  await app.button('한국어').click();
  await expect(page.getByRole('heading', { name: '첫걸음' })).toBeVisible();
  await expect(page.locator('.notice')).toHaveCount(0);
}

test('after one visit the whole site works with its host gone', async ({ page }) => {
  const host = await startHost();
  await visitOnce(page, host.port);
  host.stop();
  await page.reload();
  await expectEverythingWorks(page);
});

test('an update leaves an open tab whole, and comes once that tab is alone and reloads', async ({
  page,
}) => {
  const { folder, port, stop } = await startHost();
  await visitOnce(page, port);

  // A new release: every script has another name, and the old ones are gone.
  const rename = (text) =>
    text.replace(/-([\w-]{8})\.js/g, (whole, hash) =>
      whole.includes('workbox') ? whole : `-${hash}2.js`,
    );
  for (const name of readdirSync(join(folder, 'assets')).filter((each) => each.endsWith('.js'))) {
    const path = join(folder, 'assets', name);
    writeFileSync(rename(path), rename(readFileSync(path, 'utf8')));
    rmSync(path);
  }
  const rewrite = (name, change) =>
    writeFileSync(join(folder, name), change(rename(readFileSync(join(folder, name), 'utf8'))));
  rewrite('index.html', (html) => html.replace('<title>Keyglass', '<title>Newer'));
  rewrite('sw.js', (script) => script.replace(/revision:"/g, '$&2'));
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.getRegistration()).update();
  });
  await expect
    .poll(() =>
      page.evaluate(async () => (await navigator.serviceWorker.getRegistration()).waiting !== null),
    )
    .toBe(true);

  const second = await page.context().newPage();
  await second.goto(page.url());
  await expect(playgroundOn(second).figure('Skip list')).toBeVisible();
  await expectEverythingWorks(page);
  await expect(second).toHaveTitle('Keyglass');

  await second.close();
  await page.reload();
  await expect(page).toHaveTitle('Newer');
  stop();
});

test('a plain-HTTP classroom address works', async ({ page }) => {
  const host = await startHost();
  await page.goto(`http://classroom.test:${host.port}/`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expectEverythingWorks(page);
  host.stop();
});

test('the page’s policy refuses inline script, and anything from another origin', async ({
  page,
}) => {
  const other = await startHost();
  await page.goto('./');
  const refused = await page.evaluate(async (elsewhere) => {
    const directives = [];
    addEventListener('securitypolicyviolation', (event) =>
      directives.push(event.effectiveDirective),
    );
    document.head.append(
      Object.assign(document.createElement('script'), { textContent: 'document.title = "ran"' }),
    );
    await Object.assign(new Image(), { src: `${elsewhere}/icon.svg` })
      .decode()
      .catch(() => {});
    await fetch(elsewhere, { mode: 'no-cors' }).catch(() => {});
    await new Promise((resolve) => setTimeout(resolve));
    return directives;
  }, `http://127.0.0.1:${other.port}`);
  expect(new Set(refused)).toEqual(new Set(['script-src-elem', 'img-src', 'connect-src']));
  await expect(page).toHaveTitle('Keyglass');
  other.stop();
});
