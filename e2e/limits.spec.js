import crc32 from 'crc-32';
import { deflateSync, strToU8 } from 'fflate';
import { expect, test } from './playground.js';

test('a paste of over 10 MB is refused, and the scenario stays', async ({ page, app }) => {
  await app.open('SET kept 1');
  await app.prompt.evaluate((prompt) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'SET a 1\n'.repeat(1_400_000));
    prompt.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(page.locator('.notice')).toContainText('limit of 10 MB');
  expect(await app.ask('KEYS *')).toBe('1) "kept"');
});

test('a small link that inflates to over 10 MB is refused', async ({ page, app }) => {
  const shared = { text: 'SET a 1\n'.repeat(1_400_000), view: {}, position: {} };
  const compressed = deflateSync(strToU8(JSON.stringify(shared)));
  const checksum = Buffer.alloc(4);
  checksum.writeInt32BE(crc32.buf(compressed));
  await page.goto(`./#v1=${Buffer.concat([checksum, compressed]).toString('base64url')}`);
  await expect(page.getByRole('alert')).toContainText('over 10 MB');
  expect(await app.ask('EXISTS a')).toBe('(integer) 0');
});

test('too many commands, or too much data, is refused with the cause', async ({ page, app }) => {
  await app.open('SET kept 1');
  await app.prompt.fill('@repeat 1..5000001 INCR n');
  await app.prompt.press('Enter');
  await expect(page.getByRole('alert')).toContainText('5,000,000 commands at most');

  for (const line of ['SETBIT k 4294967295 1', 'SETRANGE k 536870911 x']) {
    await app.type(line);
    await expect(app.lastReply).toContainText('Redis would allocate 512 MB');
  }
  await app.type('EVAL "while true do end" 0');
  await expect(app.lastReply).toContainText('instructions');
  expect(await app.ask('KEYS *')).toBe('1) "kept"');
});

test('a huge reply is folded, and a huge count or a starry glob is soon answered', async ({
  app,
}) => {
  await app.open('SADD s a b c', `SET ${'a'.repeat(200)} 1`);
  await app.type('SRANDMEMBER s -200000');
  await app.button('Show all').click();
  await expect(app.log).toContainText('199,000 more');
  expect(await app.ask('SRANDMEMBER s -9999999999')).toContain('at most 10,000,000');
  expect(await app.ask(`KEYS ${'a*'.repeat(60)}b`)).toBe('(empty array)');
});
