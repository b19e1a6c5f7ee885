// Builds the `keyglass` command when it is absent or older than its source. Built, it starts at
// once and runs faster than it would through a TypeScript loader.
import { readdirSync, statSync } from 'node:fs';

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).map(
  (name) => `src/${name}`,
);

if ([...sources, 'package-lock.json'].some((path) => modified(path) > modified('lib/main.js'))) {
  const { build } = await import('vite');
  await build({ configFile: 'vite.cli.config.ts', logLevel: 'error' });
}
