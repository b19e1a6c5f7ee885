import { expect, test } from './playground.js';

const PASTED = [
  '```',
  '127.0.0.1:6379> zadd board 1200 “user b” 1200\u00a0user_c',
  '(integer) 2',
  '127.0.0.1:6379> ZREVRANGE board 0 0',
  '1) "user b"',
  '```',
].join('\r\n');
const CLEAN = ['zadd board 1200 "user b" 1200 user_c', 'ZREVRANGE board 0 0'];

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+V');
}

async function drop(page, bytes) {
  const dataTransfer = await page.evaluateHandle(
    (content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(content)], 'lesson.redis'));
      return transfer;
    },
    [...bytes],
  );
  await page.locator('.stage').dispatchEvent('drop', { dataTransfer });
}

async function expectCleaned(page, app) {
  await expect(app.log.locator('.source')).toHaveText(CLEAN);
  await expect(app.lastReply).toHaveText('1) "user_c"');
  await expect(app.log.getByRole('note')).toHaveText([
    'The pasted text gave a different reply:1) "user b"',
  ]);
  await expect(page.locator('.notice')).toContainText('prompts removed (2)');
  await expect(page.locator('.notice')).toContainText('curly quotes straightened (1)');
}

test('at the prompt, a transcript runs, and a reply that differs is shown beside ours', async ({
  page,
  app,
}) => {
  await app.open();
  await app.prompt.focus();
  await paste(page, PASTED);
  await expectCleaned(page, app);

  await paste(page, 'redis> GET “a b”\n');
  await expect(app.prompt).toHaveValue('GET "a b"');
});

test('in the Script tab it gives the same, except inside a body', async ({ page, app }) => {
  await app.open();
  await page.getByRole('tab', { name: 'Script' }).click();
  await page.locator('.view-lines').click();
  await paste(page, PASTED);
  await expect(page.locator('.notice')).toBeVisible();
  await page.getByRole('tab', { name: 'Console' }).click();
  await expectCleaned(page, app);

  await app.open('ECHO <<LUA', '', 'LUA');
  await page.getByRole('tab', { name: 'Script' }).click();
  await page.locator('.view-line').nth(1).click();
  await paste(page, '> “x”');
  await page.getByRole('tab', { name: 'Console' }).click();
  await expect(app.lastReply).toHaveText('"> “x”"');
});

test('so does a dropped file, and one that is not UTF-8 says so', async ({ page, app }) => {
  await app.open('SET a 1');
  await drop(page, Buffer.from('\ufeffPING', 'utf16le'));
  await expect(page.getByRole('alert')).toContainText('not UTF-8');
  await expect(app.log).toContainText('SET a 1');
  await drop(page, Buffer.from(`\ufeff${PASTED}`));
  await expectCleaned(page, app);
});

test('a link is never cleaned', async ({ app }) => {
  await app.open('ECHO “x”');
  await expect(app.lastReply).toHaveText('"“x”"');
});

test('what is pasted between quotes is a value, and is kept as it comes', async ({ page, app }) => {
  const value = 'say “hi” a\u00a0b';
  const length = `(integer) ${Buffer.byteLength(value)}`;
  await app.open();
  await app.prompt.fill('APPEND k "');
  await paste(page, value);
  await expect(app.prompt).toHaveValue(`APPEND k "${value}`);

  await app.open('APPEND j ""');
  await page.getByRole('tab', { name: 'Script' }).click();
  await page.locator('.view-line').first().click();
  for (const key of ['End', 'ArrowLeft']) await page.keyboard.press(key);
  await paste(page, value);
  await page.getByRole('tab', { name: 'Console' }).click();
  await expect(app.lastReply).toHaveText(length);
});

test('a pasted block runs by itself, and a half-typed line waits', async ({ page, app }) => {
  await app.open();
  await app.prompt.fill('GET half');
  await paste(page, 'SET a 1\nSET b 2');
  await expect(app.log.locator('.source')).toHaveText(['SET a 1', 'SET b 2']);
  await expect(app.prompt).toHaveValue('GET half');
});

test('a placeholder, and a comment that Redis takes for members, get hints', async ({ app }) => {
  await app.open('SETBIT seen {user_id} 1', 'SADD s x y # two members');
  await expect(app.log.locator('.hint')).toContainText([
    '{user_id} is a placeholder',
    'SADD s x y',
  ]);
});

test('a dropped file over the limit is refused, and nothing is lost', async ({ page, app }) => {
  await app.open('SET a 1');
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['PING\n'.repeat(2_200_000)], 'long.redis'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await expect(page.getByRole('alert')).toContainText('10 MB');
  await expect(app.log.locator('.source')).toHaveText(['SET a 1']);
});
