import { expect, test } from 'vitest';
import { differences, minutesOf, modeOf, sizeOf } from './plan';

const USUAL = { counts: true, clock: null, tempo: 'normal', bot_rank: 'journeyman', hints: false };
const GAME = { mode: ({ groups }) => (groups ? 'In groups' : 'In turns'), differences: () => [] };
const tableWith = (settings) => ({
  chosen: [],
  settings: USUAL,
  seats: [{ id: 'Ada' }, { id: 'Bot', bot: true }, { id: 'Gone' }],
  lineup: { seats: ['Ada', 'Bot', 'Late'], bots: 1, seconds: 580, settings },
});

test('the words are for the match that would start, not for the seats as they stand', () => {
  const table = tableWith({ ...USUAL, groups: true });
  expect(sizeOf(table)).toBe('2 players · 10 min');
  expect(modeOf(table, GAME)).toBe('In groups, with 2 bots');
});

test('only what differs from the usual is named', () => {
  expect(differences(tableWith({ ...USUAL, minutes: 20 }), GAME)).toEqual([]);
  const settings = { ...USUAL, counts: false, clock: 25, bot_rank: 'master' };
  expect(differences(tableWith(settings), GAME)).toEqual([
    'This match doesn’t count',
    '25 s a move',
    'Bots: Master',
  ]);
});

test('a long match is rounded to five minutes', () => {
  expect([10, 29 * 60, 43 * 60].map(minutesOf)).toEqual([1, 29, 45]);
});
