import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

const COMMANDS = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'];
const APPLICATIONS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  `${process.env.PROGRAMFILES}\\Google\\Chrome\\Application\\chrome.exe`,
];

/** The path of a Chromium or Chrome on this machine, if there is one. */
export function findBrowser() {
  const onPath = COMMANDS.map((command) => which.sync(command, { nothrow: true }));
  const candidates = [
    process.env.KEYGLASS_BROWSER,
    chromium.executablePath(),
    ...onPath,
    ...APPLICATIONS,
  ];
  return candidates.find((path) => path && existsSync(path));
}
