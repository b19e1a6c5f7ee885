import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';

const threads = readdirSync('src/cli').filter((name) => name.endsWith('-thread.ts'));

const LUA = 'wasmoon-lua5.1/dist/liblua5.1.wasm';

/** Puts Lua and its licence beside the code. A global install from git leaves a package without its dependencies. */
const withLua: Plugin = {
  name: 'with-lua',
  transform: (code, id) =>
    id.endsWith('whole-engine.ts') ? code.replace(LUA, './lua.wasm') : undefined,
  generateBundle() {
    for (const [fileName, path] of [
      ['lua.wasm', LUA],
      ['lua-licence.txt', 'wasmoon-lua5.1/LICENSE'],
    ])
      this.emitFile({ type: 'asset', fileName, source: readFileSync(`node_modules/${path}`) });
  },
};

/** The installed `keyglass` command: plain JavaScript with its libraries inside, so it needs no loader. */
export default defineConfig({
  publicDir: false,
  plugins: [withLua],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'lib',
    target: 'node20',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: ['main.ts', ...threads].map((name) => `src/cli/${name}`),
      // A thread is found beside the code that starts it, so all files share one folder.
      // Constants stay `const`, which lets V8 fold them.
      output: { chunkFileNames: '[name]-[hash].js', topLevelVar: false },
    },
  },
});
