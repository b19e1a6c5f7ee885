import { readdirSync } from 'node:fs';
import { defineConfig } from 'vite';

const threads = readdirSync('src/cli').filter((name) => name.endsWith('-thread.ts'));

/** The installed `keyglass` command: plain JavaScript with its libraries inside, so it needs no loader. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'lib',
    target: 'node20',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: ['main.ts', ...threads].map((name) => `src/cli/${name}`),
      // A thread is found beside the code that starts it, so all files share one folder.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
