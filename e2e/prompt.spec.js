import { expect, test } from './playground.js';

test('Enter during composition sends nothing', async ({ page, app }) => {
  await app.open();
  await app.prompt.fill('SET name ');
  const input = await page.context().newCDPSession(page);
  await input.send('Input.imeSetComposition', { text: '한', selectionStart: 1, selectionEnd: 1 });
  await input.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 13,
  });
  await input.send('Input.insertText', { text: '한' });
  await expect(app.prompt).toHaveValue('SET name 한');
  await app.prompt.press('Enter');
  await expect(app.log.locator('.source')).toHaveText(['SET name 한']);
});

test('Hangul is readable, and redis-cli’s escapes are one switch away', async ({ page, app }) => {
  await app.open('SET name 한', 'GET name');
  await expect(app.lastReply).toHaveText('"한"');
  await page.getByRole('switch').click();
  await expect(app.lastReply).toHaveText(String.raw`"\xed\x95\x9c"`);
});

test('Tab completes commands, keys and options, and the hint follows the cursor', async ({
  page,
  app,
}) => {
  await app.open('ZADD board 1 a');
  for (const [typed, completed] of [
    ['zrevrang', 'ZREVRANGE '],
    ['b', 'ZREVRANGE board '],
    ['0 -1 w', 'ZREVRANGE board 0 -1 WITHSCORES '],
  ]) {
    await app.prompt.pressSequentially(typed);
    await app.prompt.press('Tab');
    await expect(app.prompt).toHaveValue(completed);
  }
  await app.prompt.fill('ZADD board 5 b');
  await expect(page.locator('#signature mark')).toHaveText('member');
  await app.prompt.press('ArrowLeft');
  await app.prompt.press('ArrowLeft');
  await expect(page.locator('#signature mark')).toHaveText('score');
});

test('the arrow keys go through the history, and back to what was being typed', async ({ app }) => {
  await app.open('SET a 1', 'GET a');
  await app.prompt.fill('half');
  for (const [key, line] of [
    ['ArrowUp', 'GET a'],
    ['ArrowUp', 'SET a 1'],
    ['ArrowDown', 'GET a'],
    ['ArrowDown', 'half'],
  ]) {
    await app.prompt.press(key);
    await expect(app.prompt).toHaveValue(line);
  }
});

test('an error is Redis’s own, with a hint apart from it', async ({ app }) => {
  await app.open('HSET user name Ada', 'GET user');
  await expect(app.lastReply).toHaveText(
    '(error) WRONGTYPE Operation against a key holding the wrong kind of value',
  );
  await expect(app.log.getByRole('note')).toHaveText('That key holds a hash: try HGETALL user');
  await app.type('ZRNGE z 0 -1');
  await expect(app.log.getByRole('note').last()).toContainText('Did you mean ZRANGE?');
});

test('a line that can’t be read stays at the prompt', async ({ page, app }) => {
  await app.open();
  await app.prompt.fill('SET a "open');
  await app.prompt.press('Enter');
  await expect(page.getByRole('alert')).toContainText('a quote is not closed');
  await expect(app.prompt).toHaveValue('SET a "open');
});

test('Lua is fetched when a script first needs it', async ({ page, app }) => {
  const fetched = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  await app.open('SET a 41');
  expect(fetched.filter((url) => /\.wasm|script-editor|geohash/.test(url))).toEqual([]);
  expect(await app.ask(`EVAL "return redis.call('INCR', KEYS[1])" 1 a`)).toBe('(integer) 42');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the prompt is at hand beside the picture, with its reply', async ({ page, app }) => {
    await app.open();
    await app.prompt.fill('SADD s 1 2');
    await app.button('Send').tap();
    await expect(app.figure('Intset')).toBeInViewport();
    await expect(page.getByRole('status')).toHaveText('(integer) 2');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
