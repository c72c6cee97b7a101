import { expect, test } from 'vitest';
import { record } from '../record';
import { start, view } from '../twin/match';
import { featsOf } from './feats';
import { REWARDS } from './looks';

const PAR = { ones: 3, twos: 6, threes: 9, fours: 12, fives: 15, sixes: 18 };
const LOWER = { three_of_a_kind: 20, four_of_a_kind: 22, chance: 21, wuerfle: 50 };
const PATTERNS = { full_house: 25, small_straight: 30, large_straight: 40 };

function earned(boxes, { extra = 0, rival = null, rank = null, seat = {}, result = {} } = {}) {
  const begun = start({ variant: 'joker', games: 1, any_column: false }, 1).state;
  const match = view({ ...begun, blocks: [[{ boxes, extra }]], turns_done: 13 });
  const totals = rival === null ? match.totals : [...match.totals, rival];
  const seats = [{ stand_in_moves: 0, ...seat }, { rank }];
  return featsOf({ match, you: 0, table: { seats, result: { totals, ...result } } });
}

test('a column earns what it shows', () => {
  expect(earned({ ...PAR, ones: 2, wuerfle: 0 })).toEqual([]);
  expect(earned(PAR)).toEqual(['bonus', 'on_the_dot']);
  expect(earned({ ...PAR, sixes: 30, fives: 25 })).toEqual(['bonus', 'high_upper']);
  expect(earned({ ...PATTERNS, wuerfle: 50 }, { extra: 100 })).toEqual([
    'five_alike',
    'twice',
    'patterns',
  ]);
  const whole = { ...PAR, ...LOWER, ...PATTERNS };
  expect(earned(whole).slice(-2)).toEqual(['no_zero', 'three_hundred']);
  expect(earned({ ...whole, four_of_a_kind: 0 }).at(-1)).toBe('patterns');
});

test('a win needs a rival, a lead and a whole match', () => {
  const won = (more) => earned({ chance: 20 }, more);
  expect(won({ rival: 16 })).toEqual(['victory']);
  expect(won({ rival: 17, rank: 'master' })).toEqual(['victory', 'close_call', 'beat_master']);
  expect(won({ rival: 20 })).toEqual([]);
  expect(won({ rival: 16, result: { shortened: true } })).toEqual([]);
});

test('a latecomer, a stand-in’s match and one cut short earn nothing', () => {
  for (const more of [
    { seat: { latecomer: true } },
    { seat: { stand_in_moves: 14 } },
    { result: { cut_short: true } },
  ])
    expect(earned(PAR, more)).toEqual([]);
});

test('there are twelve, each with a look of its own, and a transfer code carries them', () => {
  expect(new Set(Object.values(REWARDS).map(({ value }) => value)).size).toBe(12);
  expect([...record.layout.bests.slice(1), 'ten_columns']).toEqual(Object.keys(REWARDS));
});
