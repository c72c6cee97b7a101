import { expect, test } from 'vitest';
import { places } from '../../../lib/places';
import { asText, summaryOf } from './summary';

function shared(totals: number[], you: number | null, result = {}, awards = []) {
  const seats = totals.map((_, seat) => ({ name: `P${seat}` }));
  const summary = summaryOf(
    'Würfle',
    { table: { code: 'ABCD', name: null, seats }, you },
    { totals, places: places(totals), absent: [], counts: true, ...result },
    { match: { ended_at: 0, seats }, awards },
  );
  return asText(summary).split('\n').slice(1);
}

test('a match that was set not to count says so, and not that it was ended early', () => {
  expect(shared([20, 9], 0, { counts: false })).toEqual([
    'This match was just for fun, so it doesn’t count.',
    '1. P0 20',
    '2. P1 9',
  ]);
});

test('a match that was ended early, or had no rival, says so and has no medals', () => {
  expect(shared([20, 9], 0)).toEqual(['🥇 P0 20', '🥈 P1 9']);
  expect(shared([20, 9], 0, { cut_short: true })).toEqual([
    'The match was ended early, so it doesn’t count.',
    '1. P0 20',
    '2. P1 9',
  ]);
  expect(shared([20, 9], 1, { uncontested: true, absent: [0] })).toEqual([
    'A win counts only with at least two people playing.',
    '1. Stand-in for P0 20',
    '2. P1 9',
  ]);
});

test('the twelfth of twelve is in what they share', () => {
  const totals = Array.from({ length: 12 }, (_, seat) => 100 - seat);
  expect(shared(totals, 11).slice(-3)).toEqual(['9. P8 92', '12. P11 89', 'and 2 more']);
  expect(shared(totals, null).slice(-2)).toEqual(['9. P8 92', 'and 3 more']);
});

test('a shared award is one line with its winners', () => {
  const given = (kind: string, seats: number[]) => seats.map((seat) => ({ kind, seat, value: 5 }));
  const awards = [...given('sharpest', [0, 2]), ...given('big_round', [0, 1, 2, 3])];
  expect(shared([4, 3, 2, 1], 0, {}, awards).slice(-2)).toEqual([
    'Sharpest bidder: P0 and P2, 5 bids met',
    'Biggest round: P0, P1 and 2 more, 5 points',
  ]);
});
