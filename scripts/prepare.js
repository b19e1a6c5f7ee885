// Builds the site and the command for a package.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

/**
 * Asked for a global install from git, npm means to install the build's tools in its temporary clone.
 * It installs the clone itself instead, as a link that is left dangling. This undoes the one and does the other.
 */
function mendGlobalInstall() {
  const place = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'keyglass');
  if (existsSync(place) && realpathSync(place) === realpathSync('.')) {
    unlinkSync(place);
    mkdirSync(place);
  }
  if (!existsSync('node_modules/vite')) {
    const options = '--global=false --prefix . --include=dev --ignore-scripts --no-audit --no-fund';
    execSync(`npm ci ${options}`, { stdio: ['ignore', 2, 2] });
  }
}

if (process.env.npm_config_global && basename(process.cwd()).startsWith('git-clone'))
  mendGlobalInstall();

const { build } = await import('vite');
await build({ logLevel: 'warn' });
await build({ logLevel: 'warn', configFile: 'vite.cli.config.ts' });
