import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { apiDocs } from './build/api-docs/plugin.ts';
import { offline } from './build/offline.ts';

export default defineConfig({
  // Relative addresses and the page's <base> let the same files work under any sub-path.
  base: './',
  plugins: [svelte(), apiDocs(), offline()],
  build: {
    outDir: '../backend/tischle/page',
    emptyOutDir: true,
    target: 'es2022',
    // three.js is one large chunk, which loads after the first screen.
    chunkSizeWarningLimit: 650,
  },
  server: {
    fs: { allow: ['.', '../shared'] },
    proxy: { '/api': { target: process.env.TISCHLE_API ?? 'http://127.0.0.1:8000', ws: true } },
  },
});
