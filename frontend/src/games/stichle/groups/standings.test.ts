import { expect, test } from 'vitest';
import type { StichleState } from '../types';
import { commonStandings } from './standings';

test('groups that are rounds apart are compared after the last round that all have finished', () => {
  const pad = [{ totals: [20, 30] }, { totals: [50, 0] }, { totals: [90, 0] }];
  const after = (...rounds: number[]) =>
    commonStandings({
      table: { seats: [{}, {}] },
      match: { pad, totals: [90, 30], groups: rounds.map((scored) => ({ scored })) },
    } as StichleState);
  expect(after(3, 1)).toEqual({ round: 1, totals: [20, 30] });
  expect(after(3, 0)).toEqual({ round: 0, totals: [0, 0] });
});
