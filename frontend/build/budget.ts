import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

export interface FirstScreen {
  /** The modules that must be there before it is of use, besides the entry. */
  needs: string[];
  /** Gzipped script and style, in bytes. */
  limit: number;
}

/** Tells which files were counted for each screen. A browser test holds back all others. */
const COUNTED = 'first-screens.json';

/** The files of those modules and of the entry, with all that they import and their styles. */
function filesFor(modules: string[], bundle: Rolldown.OutputBundle): Set<string> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const files = new Set<string>();

  function add(chunk: Rolldown.OutputChunk): void {
    if (files.has(chunk.fileName)) return;
    files.add(chunk.fileName);
    for (const style of chunk.viteMetadata?.importedCss ?? []) files.add(style);
    chunks.filter(({ fileName }) => chunk.imports.includes(fileName)).forEach(add);
  }

  chunks.filter((chunk) => chunk.isEntry).forEach(add);
  for (const module of modules) {
    const found = chunks.filter((chunk) =>
      [chunk.facadeModuleId, ...chunk.moduleIds].some((id) => id?.endsWith(`/${module}`)),
    );
    if (!found.length)
      throw new Error(`The size budget names ${module}, which is not in the page.`);
    found.forEach(add);
  }
  return files;
}

/** Fails the build if a first screen is over its limit. */
export function budget(screens: Record<string, FirstScreen>): Plugin {
  return {
    name: 'budget',
    generateBundle: {
      // After Vite has added its lists of files to preload.
      order: 'post',
      handler(_, bundle) {
        const over = [];
        const counted: Record<string, string[]> = {};
        for (const [screen, { needs, limit }] of Object.entries(screens)) {
          counted[screen] = [...filesFor(needs, bundle)];
          let bytes = 0;
          for (const name of counted[screen]) {
            const file = bundle[name];
            bytes += gzipSync(file.type === 'chunk' ? file.code : file.source).length;
          }
          const line = `${screen}: ${(bytes / 1000).toFixed(1)} KB`;
          if (bytes > limit) over.push(`${line} of ${limit / 1000}`);
          else this.info(line);
        }
        if (over.length) this.error(`Too much gzipped script and style. ${over.join(', ')}`);
        this.emitFile({ type: 'asset', fileName: COUNTED, source: JSON.stringify(counted) });
      },
    },
  };
}
