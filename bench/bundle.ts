import { pathToFileURL } from 'node:url';
import { build } from 'vite';

/** Builds a file of this folder as the product is built, since a loader's additions slow closures down. */
export async function bundled(name: string): Promise<string> {
  const outDir = `.cache/bench/${name}`;
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    ssr: { noExternal: true },
    build: { ssr: `bench/${name}.ts`, outDir, rolldownOptions: { output: { topLevelVar: false } } },
  });
  return pathToFileURL(`${outDir}/${name}.js`).href;
}
