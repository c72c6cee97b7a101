import { readFileSync } from 'node:fs';
import { ESLint, Linter } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function complaints(code, filePath = 'src/sample.ts') {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  return messages.filter(({ ruleId }) => ruleId === 'tischle/old-browsers');
}

const TOO_NEW = [
  'AbortSignal.timeout(1)',
  'AbortSignal.any([])',
  '(wanted ?? kept).with(0, true)',
  'list?.toSorted()',
  'Object.groupBy(list, String)',
  'Promise.withResolvers()',
  'Array.fromAsync(list)',
  'seen.union(other)',
  'seats.values().map(String)',
  'URL.canParse(text)',
  'element.checkVisibility()',
  'element.ariaLabel',
  'pen.roundRect(0, 0, 1, 1)',
  'window.requestIdleCallback(run)',
  'requestIdleCallback(run)',
  'new OffscreenCanvas(1, 1)',
  'new Intl.Segmenter()',
  'navigator.wakeLock.request()',
  '/(?<=a)b/.test(text)',
];

test.each(TOO_NEW)('%s is refused in scripts, components and markup', async (code) => {
  expect(await complaints(code)).not.toEqual([]);
  for (const source of [`<script lang="ts">${code}</script>`, `<p title={(${code})}></p>`])
    expect(await complaints(source, 'src/Sample.svelte')).not.toEqual([]);
});

test.each([
  'list.at(-1); list.findLast(Boolean); structuredClone(list); Object.hasOwn(list, 0)',
  'Object.values(seats).map(String)',
  'layer.togglePopover?.(true); navigator.wakeLock?.request()',
  'if (Intl.Segmenter) new Intl.Segmenter()',
  'const navigation = { back() {} }; navigation.back()',
  'let canvas: OffscreenCanvas',
])('%s passes', async (code) => expect(await complaints(code)).toEqual([]));

test('the notice for old browsers is in ES5', () => {
  const languageOptions = { ecmaVersion: 5, sourceType: 'script' };
  const script = readFileSync('public/too-old.js', 'utf8');
  expect(new Linter().verify(script, { languageOptions })).toEqual([]);
});
