import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

const LIMIT = 100_000;

/** Fails the build if the files that index.html names, which are all that a lobby needs, are too big. */
export function budget(): Plugin {
  return {
    name: 'budget',
    writeBundle(_, bundle) {
      const files = Object.values(bundle).map((file) => ({
        name: file.fileName,
        content: file.type === 'chunk' ? file.code : file.source,
      }));
      const page = String(files.find(({ name }) => name === 'index.html')!.content);
      const bytes = files
        .filter(({ name }) => /^assets\/.*\.(js|css)$/.test(name) && page.includes(name))
        .reduce((sum, { content }) => sum + gzipSync(content).length, 0);
      const line = `A lobby takes ${(bytes / 1000).toFixed(1)} KB gzipped, of ${LIMIT / 1000}.`;
      if (bytes > LIMIT) this.error(line);
      else this.info(line);
    },
  };
}
