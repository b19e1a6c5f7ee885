// Builds the site and the command for a package. Asked for a global install from git, npm runs this
// without having installed the build's tools, so they are installed here.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/vite')) {
  execSync('npm ci --global=false --prefix . --include=dev --ignore-scripts --no-audit --no-fund', {
    stdio: ['ignore', 2, 2],
  });
}
const { build } = await import('vite');
await build({ logLevel: 'warn' });
await build({ logLevel: 'warn', configFile: 'vite.cli.config.ts' });
