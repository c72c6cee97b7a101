import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function refused(file, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}` });
  return messages.some(({ ruleId }) => ruleId === 'no-restricted-syntax');
}

test.each([
  ['table/lobby/sample.ts', "import '../../games/registry';"],
  ['table/core/sample.ts', "export type { Sample } from '../lobby/sample';"],
  ['kits/dice/sample.ts', "void import('../../table/core/game');"],
  ['kits/dice/sample.ts', "import '../cards/fan';"],
  ['games/wuerfle/sample.ts', "import '../stichle/types';"],
  ['net/sample.ts', "import '../pages/start/sample';"],
])('%s may not %s', async (file, code) => {
  expect(await refused(file, code)).toBe(true);
});

test('imports that point down are fine', async () => {
  expect(await refused('games/wuerfle/sample.ts', "import '../../kits/dice/scene';")).toBe(false);
});
