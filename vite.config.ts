import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { lessons } from './scripts/lessons-plugin.js';
import { contentSecurityPolicy } from './scripts/policy-plugin.js';

/** What the first load shares with later ones stays in one file, which compresses better than many. */
const FIRST_LOAD_IN_ONE = {
  output: { codeSplitting: { groups: [{ name: 'first', tags: ['$initial' as const] }] } },
};

export default defineConfig({
  // Relative addresses let the built site work under any sub-path.
  base: './',
  plugins: [
    react(),
    lessons(),
    contentSecurityPolicy(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Keyglass',
        short_name: 'Keyglass',
        theme_color: '#f6f4ef',
        background_color: '#f6f4ef',
        icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,wasm,ttf,woff2}'],
        // Monaco is one file of over 3 MB.
        maximumFileSizeToCacheInBytes: 5_000_000,
        clientsClaim: true,
        ignoreURLParametersMatching: [/./],
        // Other files on the site, such as assignments, are not ours to answer for.
        navigateFallback: null,
      },
    }),
  ],
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  // Found late, the worker's libraries would make the development server reload the page.
  optimizeDeps: { entries: ['index.html', 'src/worker/worker.ts'] },
  build: {
    chunkSizeWarningLimit: 4000,
    assetsInlineLimit: 0,
    license: { fileName: 'licences.md' },
    modulePreload: {
      polyfill: false,
      // A list of files to preload for each later part would weigh on the first load.
      resolveDependencies: (_, files, { hostType }) => (hostType === 'html' ? files : []),
    },
    rolldownOptions: FIRST_LOAD_IN_ONE,
  },
  worker: { format: 'es', rolldownOptions: FIRST_LOAD_IN_ONE },
  test: {
    include: ['src/**/*.test.ts', 'tests/**/*.test.ts'],
    setupFiles: ['tests/seed.ts', 'src/cli/whole-engine.ts'],
    testTimeout: 60_000,
  },
});
