import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/find-browser.js';

// The built site is served under a sub-path, as a static host would serve it.
const BASE = '/classes/keyglass/';
const PORT = Number(process.env.KEYGLASS_TEST_PORT ?? 4719);
const url = `http://127.0.0.1:${PORT}${BASE}`;

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: 'dot',
  use: {
    baseURL: url,
    viewport: { width: 1366, height: 768 },
    locale: 'en-US',
    // Only the tests of working offline want the whole site fetched.
    serviceWorkers: 'block',
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath: findBrowser() },
  },
  webServer: {
    command: `vite build --logLevel warn && vite preview --base ${BASE} --port ${PORT} --strictPort`,
    url,
  },
});
