import { createHash } from 'node:crypto';
import { relative } from 'node:path';

const owners = new Map();

/** A short class for a component's styles. It stands on most elements and in every selector. */
function cssHash({ filename }) {
  const file = relative(import.meta.dirname, filename);
  const name = `_${createHash('sha1').update(file).digest().readUInt32BE().toString(36).slice(-4)}`;
  const owner = owners.get(name) ?? file;
  if (owner !== file) throw new Error(`${file} and ${owner} get the same class. Rename one.`);
  owners.set(name, file);
  return name;
}

/** A `<bdi>` holds a name, which a translating browser must leave as it was typed. */
const keepNames = {
  markup: ({ content }) => ({
    code: content.replace(/<bdi\b(?![^>]*\btranslate=)/g, '$& translate="no"'),
  }),
};

export default {
  preprocess: keepNames,
  compilerOptions: {
    // Without this, one component that happens to use no rune brings the legacy runtime along.
    runes: true,
    discloseVersion: false,
    cssHash,
  },
};
