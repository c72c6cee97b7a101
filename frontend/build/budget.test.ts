import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { budget } from './budget.ts';

/** Text that gzips to about 25 KB: two fit the budget, and three don't. */
const noise = () => randomBytes(25_000).toString('base64');

function buildWith(needs: string[], limit = 60_000) {
  const root = mkdtempSync(join(tmpdir(), 'budget-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = {
    'index.html': '<script type="module" src="./main.js"></script>',
    'main.js': `console.log('${noise()}', import('./plain.js'), import('./styled.js'));`,
    'shared.js': `console.log('${noise()}');`,
    'plain.js': `import './shared.js'; console.log('plain');`,
    'styled.js': `import './shared.js'; import './style.css'; console.log('styled');`,
    'style.css': `a { content: '${noise()}'; }`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
  const plugins = [budget({ first: { needs, limit } })];
  return build({ root, plugins, configFile: false, logLevel: 'silent', build: { write: false } });
}

test('what loads later does not count', async () => {
  await expect(buildWith(['plain.js'])).resolves.toHaveProperty('output');
});

test('the build fails when the entry, imports and styles together are over', async () => {
  await expect(buildWith(['styled.js'])).rejects.toThrow(/first: 7\d\.\d KB of 60/);
});

test('each screen has a limit of its own', async () => {
  await expect(buildWith(['styled.js'], 90_000)).resolves.toHaveProperty('output');
});

test('a renamed screen cannot slip out of the count', async () => {
  await expect(buildWith(['gone.js'])).rejects.toThrow('gone.js, which is not in the page');
});
