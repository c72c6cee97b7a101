import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { apiDocs } from './build/api-docs/plugin.ts';
import { budget } from './build/budget.ts';
import { compress } from './build/compress.ts';
import { fallbacks } from './build/fallbacks.ts';
import { TARGET } from './build/floor.js';
import { licences } from './build/licences/plugin.ts';
import { offline } from './build/offline.ts';
import { texts } from './build/texts/plugin.ts';
import { staticTexts } from './build/texts/static.ts';

// Each takes what its modules import, unless an earlier one has it. Without them the bundler gives
// every shared module a file of its own, and a table takes fifty requests.
const CHUNKS = [
  { name: 'index', tags: ['$initial' as const] },
  { name: 'start', test: /frontend\/src\/pages\/start\// },
  { name: 'table', test: /frontend\/src\/(table|ui|lib)\// },
  { name: (id: string) => /games\/(\w+)\/screens\.ts$/.exec(id)?.[1] ?? null },
];

export default defineConfig({
  // Relative addresses and the page's <base> let the same files work under any sub-path.
  base: './',
  resolve: { alias: { $shared: fileURLToPath(new URL('../shared', import.meta.url)) } },
  plugins: [
    svelte(),
    texts(),
    staticTexts(),
    apiDocs(),
    // For the inner loop: a page that runs, without what only a release needs.
    process.env.QUICK ? [] : [licences(), budget(), compress(), offline()],
  ],
  css: { postcss: { plugins: [fallbacks()] } },
  build: {
    outDir: '../backend/tischle/page',
    emptyOutDir: true,
    target: TARGET,
    // Firefox fails a preload of the script that is running, and gone.js would fetch it again.
    modulePreload: {
      resolveDependencies: (_, files) => files.filter((it) => !/\bindex-[\w-]+\.js$/.test(it)),
    },
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
    // three.js is one large chunk, which loads after the flat dice.
    chunkSizeWarningLimit: 650,
  },
  test: { setupFiles: 'build/texts/test-setup.ts' },
  server: {
    fs: { allow: ['.', '../shared'] },
    proxy: { '/api': { target: process.env.TISCHLE_API ?? 'http://127.0.0.1:8000', ws: true } },
  },
});
