// Retakes the README's picture: node scripts/screenshot.js
import { chromium } from '@playwright/test';
import { createServer } from 'vite';
import { findBrowser } from './find-browser.js';

const server = await (await createServer()).listen();
const browser = await chromium.launch({ executablePath: findBrowser() });
const page = await browser.newPage({
  viewport: { width: 1366, height: 768 },
  deviceScaleFactor: 1.5,
  locale: 'en-US',
  reducedMotion: 'reduce',
});
await page.goto(server.resolvedUrls.local[0], { waitUntil: 'networkidle' });
await page.waitForFunction(() => [...document.fonts].some((font) => font.status === 'loaded'));
await page.evaluate(() => document.fonts.ready);
await page.screenshot({ path: 'docs/screenshot.png' });
await browser.close();
await server.close();
