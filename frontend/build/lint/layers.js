// Imports point one way: a folder may import those below it in this list, and none above.
import { readdirSync } from 'node:fs';

const LAYERS = ['app', 'pages', 'games', 'table', 'kits', 'ui', 'net', 'lib'];

function foldersIn(folder) {
  return readdirSync(new URL(`../../src/${folder}`, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);
}

/** Keeps the files of `folder` from importing these folders, with `import()` and for types too. */
function bar(folder, barred) {
  const source = `Literal.source[value=/^(\\.\\.\\u002F)+(${barred.join('|')})(\\u002F|$)/]`;
  const message = `${folder}/ may not import ${barred.join(', ')}. See docs/internals/architecture.md.`;
  return {
    files: [`src/${folder}/**/*.{ts,svelte}`],
    ignores: ['**/*.test.ts'],
    rules: { 'no-restricted-syntax': ['error', { selector: source, message }] },
  };
}

const above = (layer) => LAYERS.slice(0, LAYERS.indexOf(layer));
const apart = (layer, name) =>
  bar(`${layer}/${name}`, [...above(layer), ...foldersIn(layer).filter((other) => other !== name)]);

export default [
  ...LAYERS.slice(1).map((layer) => bar(layer, above(layer))),
  // No game knows another, no kit another, and the table's core none of the table's screens.
  ...['games', 'kits'].flatMap((layer) => foldersIn(layer).map((name) => apart(layer, name))),
  apart('table', 'core'),
];
