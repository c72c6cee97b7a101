import { expect, test, vi } from 'vitest';
import type { StichleView } from '../../../wire.gen';
import type { MatchState } from '../types';
import { Premove } from './hand/premove.svelte';
import { arrange, foreheadGrid } from './layout/arrange';
import { bidSum } from './between';
import { Choosing } from './bids/choosing.svelte';
import { Hints, inWords } from './hints/hints.svelte';
import { ahead, prompt } from './narrate';

function state(match: Partial<StichleView>, bidding = 'open'): MatchState {
  return { table: { settings: { bidding } }, you: 2, turn: null, match } as MatchState;
}

test('a second tap makes a bid, unless it is a bounce, on another bid or in another turn', () => {
  const [make, now] = [vi.fn(), { turn: 'first' }];
  const choosing = new Choosing(() => now.turn, make);
  const tap = (tricks: number, time: number) => choosing.tap({ kind: 'bid', tricks }, time);
  tap(1, 0);
  tap(1, 150);
  tap(2, 1000);
  now.turn = 'second';
  tap(2, 2000);
  expect(make).not.toHaveBeenCalled();
  tap(2, 2200);
  expect(make.mock.calls).toEqual([[{ kind: 'bid', tricks: 2 }]]);
  expect(choosing.picked).toBe(null);
});

test('a pick falls with the lead that rules it out, and with no other', () => {
  const hand = ['earth-7', 'water-2'];
  const after = (led: StichleView['led']) =>
    state({ round: 2, hand, led, trick: led ? [{ seat: 0, card: `${led}-1` }] : [] });
  const premove = new Premove();
  premove.pick(after(null), 'earth-7');
  expect(premove.picked(after('earth'))).toBe('earth-7');
  expect(premove.picked(after('fire'))).toBe('earth-7');
  expect(premove.picked(after('water'))).toBe(null);
  expect(premove.ruledOut(after('water'))).toContain('Water was led');
});

test('secret bids have no sum until all are shown', () => {
  expect(bidSum(state({ bids: [null, null, null] }))).toBe(null);
  expect(bidSum(state({ bids: [null, null, 15] }))).toBe(15);
  expect(bidSum(state({ bids: [null, null, 15] }, 'secret'))).toBe(null);
  expect(bidSum(state({ bids: [0, 1, 15] }, 'secret'))).toBe(16);
});

test('a hint names its rank, and only the master’s stands when asked again', async () => {
  const answer = (rank: string, tricks: number) => ({ rank, move: { kind: 'bid', tricks } });
  const answers = [answer('journeyman', 1), null, answer('master', 2), answer('master', 3)];
  const hints = new Hints({ advise: vi.fn().mockImplementation(async () => answers.shift()) });
  const said = [];
  for (let times = 0; times < 4; times++) {
    await hints.ask('turn');
    said.push(inWords(hints.of('turn')!));
  }
  const [lesser, best] = ['The journeyman would bid 1', 'The master would bid 2'];
  expect(said).toEqual([lesser, lesser, best, best]);
});

test('a doubled font is arranged like a window of half the size', () => {
  const needs = { seats: 6, bids: 11, explained: true };
  const usual = arrange({ width: 390, height: 800, rem: 16 }, needs);
  expect(usual).toMatchObject({ unit: 16, narrow: false, listed: false, abreast: 6 });
  const narrow = { narrow: true, listed: true, abreast: 4 };
  expect(arrange({ width: 390, height: 800, rem: 32 }, needs)).toMatchObject({
    ...narrow,
    unit: 32,
  });
  expect(arrange({ width: 195, height: 400, rem: 16 }, needs)).toMatchObject(narrow);
});

test('nobody is said to be winning a trick that holds the Thief', () => {
  const said = (...cards: string[]) => {
    const { match } = state({ trick: cards.map((card, seat) => ({ card, seat })) });
    return ahead({ match, table: { seats: [{ name: 'Ada' }] } } as MatchState, 0);
  };
  expect(said('air-4', 'jester-1')).toBe('Ada is winning so far');
  expect(said('air-4', 'thief')).toBe('The Thief steals this trick. As it stands, Ada leads next');
});

test('a secret bid is said to be secret in the forehead round too', () => {
  const said = (bidding: string) =>
    prompt({ ...state({ step: 'bid', foreheads: [] }, bidding), turn: 'now' });
  expect(said('secret')).toContain('secret');
  expect(said('open')).not.toContain('secret');
});

test('five forehead cards lie in two rows on a phone, and in one on a laptop', () => {
  expect(foreheadGrid({ width: 344, height: 290, rem: 16 }, 5).card).toBeGreaterThan(75);
  expect(foreheadGrid({ width: 750, height: 330, rem: 16 }, 5)).toEqual({ column: 150, card: 138 });
});
