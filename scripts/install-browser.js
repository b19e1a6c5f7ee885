// Makes sure that the browser tests have a browser, or fails and says what to install.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './find-browser.js';

const isDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' });

if (!findBrowser()) {
  run(`npx playwright install chromium --no-shell ${isDebianRoot ? '--with-deps' : ''}`);
}
if (!findBrowser() && isDebianRoot) {
  run(
    'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium fonts-noto-cjk',
  );
}
if (!findBrowser()) {
  console.error(
    'The browser tests need Chromium or Google Chrome, and neither could be installed.\n' +
      'Install one (on Debian: sudo apt-get install chromium), or set KEYGLASS_BROWSER to its path.',
  );
  process.exit(1);
}
