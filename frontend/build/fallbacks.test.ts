import { globSync, readFileSync } from 'node:fs';
import postcss from 'postcss';
import { expect, test } from 'vitest';
import { fallbacks } from './fallbacks';

const mended = (css) =>
  postcss([fallbacks()]).process(css, { from: undefined }).css.replace(/\s/g, '');

test.each([
  ['a{height:calc(100dvh - 2px)}', 'calc(calc(100*var(--dvh,1dvh))-2px)'],
  ['a{scale:-1 1;translate:0 calc(1px + 2%)}', 'a{transform:translate(0,calc(1px+2%))scale(-1,1)}'],
  ['@media (hover){a{translate:none}}', '@supportsnot(scale:1){a{transform:none}}}'],
  ['a{overflow:clip}', '@supportsnot(overflow:clip){a{overflow:hidden}}'],
  ['a:has(:where(.b):focus-visible){top:0}', '{a:focus-within{top:0}}'],
])('%s gets a fallback', (css, fallback) => expect(mended(css)).toContain(fallback));

// No build can stand in for these, and an old browser drops the declaration that has one.
const NEWER =
  /\dcq(w|h|i|b|min|max)\b|\dr?lh\b|\b(color-mix|light-dark|round|mod|sin|cos|pow)\(|\bsubgrid\b/;

function unguarded(css) {
  const found = [];
  postcss.parse(css).walkDecls((declaration) => {
    const { prop, value, parent } = declaration;
    if (!NEWER.test(value)) return;
    for (let above = parent; above; above = above.parent)
      if (['supports', 'container'].includes(above.name)) return;
    // With a variable in it, a value is dropped too late for an earlier one to step in.
    const first = parent.nodes.find((node) => node.prop === prop);
    if (first === declaration || prop.startsWith('--') || value.includes('var('))
      found.push(`${prop}: ${value}`);
  });
  return found;
}

test('a value that old browsers drop follows a plain one, or is inside a condition', () => {
  expect(unguarded('a{top:1cqh} b{top:0;top:1cqh} @supports (top:1cqh){c{top:1cqh}}')).toEqual([
    'top: 1cqh',
  ]);
  const faults = globSync('src/**/*.{svelte,css}').flatMap((file) => {
    const text = readFileSync(file, 'utf8');
    const css = file.endsWith('.css') ? text : (/^<style>(.*)^<\/style>/ms.exec(text)?.[1] ?? '');
    return unguarded(css).map((fault) => `${file}: ${fault}`);
  });
  expect(faults).toEqual([]);
});
