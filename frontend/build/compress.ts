import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

// Fonts, pictures and data files are compressed already.
const TEXT = /\.(js|css|svg)$/;
// Brotli's 10 and 11 take many times as long.
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

/** Writes `name.gz` and `name.br` beside each script, style sheet and drawing. */
export function compress(): Plugin {
  return {
    name: 'compress',
    async writeBundle({ dir }, bundle) {
      const files = Object.values(bundle).filter(({ fileName }) => TEXT.test(fileName));
      await Promise.all(
        files.map(async (file) => {
          const path = join(dir!, file.fileName);
          const content = file.type === 'chunk' ? file.code : file.source;
          await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
          await writeFile(`${path}.br`, await promisify(brotliCompress)(content, BROTLI));
        }),
      );
    },
  };
}
