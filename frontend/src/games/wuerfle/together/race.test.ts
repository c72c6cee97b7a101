import { expect, test } from 'vitest';
import type { TogetherState } from '../types';
import { fiveAlike, lastStep, onStage } from './race';

const FOURS = [4, 4, 4, 4, 4];
const CLOSED = {
  round: 1,
  turns: [
    { box: 'chance', points: 20, extra: 0, bonus: 0, total: 20, dice: [6, 6, 4, 3, 1] },
    { box: 'wuerfle', points: 50, extra: 0, bonus: 0, total: 50, dice: FOURS },
  ],
};
const state = (opens: unknown[], events: unknown[] = [], rows: unknown = null) =>
  ({
    events,
    match: {
      round: 2,
      totals: [45, 50],
      closed: { ...CLOSED, rows },
      turns: opens.map((open) => ({ open })),
    },
  }) as TogetherState;

test('a lane shows this round’s entry, or the last round’s until anyone has written', () => {
  const shown = state([{ entry: { box: 'full_house' } }, { entry: null }]);
  expect(lastStep(shown, 0)).toEqual({ box: 'full_house', points: 25 });
  expect(lastStep(shown, 1)).toBeNull();
  expect(lastStep(state([null, null]), 1)).toEqual({ box: 'wuerfle', points: 50 });
});

test('five alike is cheered once, at its throw', () => {
  const opens = [{ dice: [] }, { dice: FOURS }];
  const thrown = [0, 1].map((seat) => ({ type: 'thrown', seat }));
  expect(fiveAlike(state(opens, thrown))).toEqual([{ seat: 1, face: 4 }]);
  expect(fiveAlike(state(opens, [{ type: 'round_closed' }]))).toEqual([]);
});

test('with the same dice it is cheered only at the close', () => {
  const sameDice = (event: object) => state([null, null], [event], [FOURS]);
  expect(fiveAlike(sameDice({ type: 'thrown', seat: 1 }))).toEqual([]);
  expect(fiveAlike(sameDice({ type: 'round_closed' }))).toEqual([{ seat: 1, face: 4 }]);
});

test('a tray is only replaced when it is done and someone else is waited for', () => {
  expect(onStage([0, 1, 2, 3], [1, 3, 7, 8, 9])).toEqual([7, 1, 8, 3]);
  expect(onStage([7, 1, 8, 3], [8])).toEqual([7, 1, 8, 3]);
});
