// All that matters of a column for its future, as a number. The twin of master/states.py.
import { BONUS, BONUS_FROM, UPPER } from '../../boxes';
import type { Box } from '../../types';
import { BOXES, faceOf, sum, sumOf, type Boxes, type Entry } from '../scoring';

export const UPPER_SUMS = BONUS_FROM + 1;
export const STATES = (3 << 12) * UPPER_SUMS;

const WITH_A_BIT: Box[] = BOXES.filter((box) => box !== 'wuerfle');

function bitOf(box: Box, points: number): number {
  if (box === 'wuerfle') return points ? 8192 : 4096;
  return 1 << WITH_A_BIT.indexOf(box);
}

export function stateOf(written: Boxes): number {
  const filling = sum(Object.entries(written).map(([box, points]) => bitOf(box as Box, points)));
  return filling * UPPER_SUMS + Math.min(sumOf(written, UPPER), BONUS_FROM);
}

/** What an entry earns, extra and bonus included, and the state that it leads to. */
export function enter(state: number, { box, points, extra }: Entry) {
  const before = state % UPPER_SUMS;
  const after = Math.min(before + (faceOf(box) ? points : 0), BONUS_FROM);
  const bonus = before < BONUS_FROM && after === BONUS_FROM ? BONUS : 0;
  return {
    earned: points + extra + bonus,
    next: state - before + bitOf(box, points) * UPPER_SUMS + after,
  };
}
