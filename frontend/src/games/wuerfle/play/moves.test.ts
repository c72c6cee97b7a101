import { expect, test } from 'vitest';
import { Moves } from './moves.svelte';

const NONE = [false, false, false, false, false];
const STALE = { code: 'stale' };

function slowTable() {
  const sent = [];
  const problems = [];
  const open = [];
  const move = (made) => new Promise((done) => (sent.push(made), open.push(done)));
  const answer = (problem = null) => (open.shift()(problem), new Promise((r) => setTimeout(r)));
  return { moves: new Moves({ move }, (p) => problems.push(p)), sent, problems, answer };
}

test('fast taps all count, and reach the table before the throw', async () => {
  const { moves, sent, answer } = slowTable();
  for (const die of [0, 2, 4, 2]) moves.toggle(die, NONE);
  expect(moves.wanted).toEqual([true, false, false, false, true]);
  const thrown = moves.throw();
  for (let i = 0; i < 3; i++) await answer();
  expect(await thrown).toBe(true);
  expect(sent).toEqual([
    { kind: 'keep', kept: [true, false, false, false, false] },
    { kind: 'keep', kept: [true, false, false, false, true] },
    { kind: 'throw' },
  ]);
  expect(moves.wanted).toBeNull();
});

test('a refused keep is rolled back, and stops the throw behind it', async () => {
  const { moves, sent, problems, answer } = slowTable();
  moves.toggle(1, NONE);
  const thrown = moves.throw();
  await answer(STALE);
  expect(await thrown).toBe(false);
  expect([moves.wanted, moves.sending, sent.length, problems]).toEqual([null, false, 1, [STALE]]);
});

test('a double tap throws once', async () => {
  const { moves, sent, answer } = slowTable();
  const both = Promise.all([moves.throw(), moves.throw()]);
  await answer();
  expect(await both).toEqual([true, false]);
  expect(sent).toHaveLength(1);
});
