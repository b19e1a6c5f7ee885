import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { lessons } from './scripts/lessons-plugin.js';

export default defineConfig({
  // Relative addresses let the built site work under any sub-path.
  base: './',
  plugins: [react(), lessons()],
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  // Found late, these would make the development server reload the page on their first use.
  optimizeDeps: { include: ['wasmoon-lua5.1'], entries: ['index.html', 'src/worker/worker.ts'] },
  build: { chunkSizeWarningLimit: 4000 },
  worker: { format: 'es' },
  test: {
    include: ['src/**/*.test.ts', 'tests/**/*.test.ts'],
    setupFiles: ['tests/seed.ts', 'src/cli/lua-file.ts'],
    testTimeout: 60_000,
  },
});
