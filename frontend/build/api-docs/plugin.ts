import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const SWAGGER = '../../node_modules/swagger-ui-dist';
const FILES = {
  'api-docs.html': './page.html',
  'api-docs/start.js': './start.js',
  'api-docs/contrast.css': './contrast.css',
  'api-docs/swagger-ui.css': `${SWAGGER}/swagger-ui.css`,
  'api-docs/swagger-ui-bundle.js': `${SWAGGER}/swagger-ui-bundle.js`,
  'api-docs/LICENSE.txt': `${SWAGGER}/LICENSE`,
};

/** Puts Swagger UI beside the page, so that `/api/docs` loads without the internet. */
export function apiDocs(): Plugin {
  return {
    name: 'api-docs',
    generateBundle() {
      for (const [fileName, path] of Object.entries(FILES)) {
        const source = readFileSync(new URL(path, import.meta.url));
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
}
