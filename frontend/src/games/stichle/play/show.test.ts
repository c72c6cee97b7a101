import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { StichleView } from '../../../wire.gen';
import type { MatchState } from '../types';
import { opener } from './between';
import { Show } from './show.svelte';

vi.mock('svelte/motion', () => ({ prefersReducedMotion: { current: false } }));

function state(match: Partial<StichleView>, events: MatchState['events'] = []): MatchState {
  const seats = ['Ada', 'Ben', 'Cem'].map((name) => ({ name }));
  const table = { seats, settings: {}, phase: 'playing' };
  return { table, you: 2, turn: null, events, match: { schedule: [1, 2], ...match } } as MatchState;
}

const down = [
  { seat: 0, card: 'fire-3' },
  { seat: 1, card: 'fire-9' },
];
const last = { seat: 2, card: 'air-1' };
const row = {
  cards: 1,
  bids: [0, 1, 0],
  taken: [0, 1, 0],
  points: [20, 30, 20],
  totals: [20, 30, 20],
};
const lastTurn = state({
  round: 1,
  cards: 1,
  dealer: 2,
  step: 'play',
  hand: ['air-1'],
  hand_sizes: [0, 0, 1],
  taken: [0, 0, 0],
  trick: down,
  pad: [],
});
const nextDeal = state(
  {
    round: 2,
    cards: 2,
    dealer: 0,
    step: 'bid',
    hand: ['air-1', 'air-2'],
    hand_sizes: [2, 2, 2],
    trick: [],
    pad: [row],
    totals: row.totals,
  },
  [
    { type: 'played', ...last },
    { type: 'trick_taken', trick: { cards: [...down, last], winner: 1 } },
  ],
);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('the last card, its winner, the sweep and the result all come before the next deal', async () => {
  const show = new Show(lastTurn);
  show.presenter.push(nextDeal);
  expect(show.presenter.shown.match).toMatchObject({ hand: [], trick: [...down, last] });
  await vi.advanceTimersToNextTimerAsync();
  expect([show.won?.winner, show.sweeping]).toEqual([1, false]);
  await vi.advanceTimersToNextTimerAsync();
  expect(show.sweeping).toBe(true);
  await vi.advanceTimersToNextTimerAsync();
  expect(show.presenter.shown.match).toMatchObject({ round: 1, trick: [], taken: [0, 1, 0] });
  expect(show.result).toEqual({ round: 1, row });

  await vi.runAllTimersAsync();
  expect(show.presenter.shown).toBe(nextDeal);
  expect([show.result?.round, show.resultRead]).toEqual([1, true]);
});

test('putting the result away brings the next deal without waiting', async () => {
  const show = new Show(lastTurn);
  show.presenter.push(nextDeal);
  while (!show.result) await vi.advanceTimersToNextTimerAsync();
  show.dismiss();
  await vi.advanceTimersByTimeAsync(0);
  expect([show.result, show.presenter.shown]).toEqual([null, nextDeal]);
});

test('a reconnect drops the animation and still tells the result', async () => {
  const show = new Show(lastTurn);
  show.presenter.push(nextDeal);
  await vi.advanceTimersToNextTimerAsync();
  show.presenter.push(state(nextDeal.match), true);
  expect([show.presenter.shown.match.round, show.won, show.result?.round]).toEqual([2, null, 1]);
});

test('the seat left of the dealer wears the gold tag until its card is down', () => {
  expect(opener(nextDeal.match)).toBe(1);
  expect(opener(lastTurn.match)).toBe(null);
});
