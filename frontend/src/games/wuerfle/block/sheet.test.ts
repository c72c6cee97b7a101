import { expect, test } from 'vitest';
import type { Block } from '../../../wire.gen';
import { slots } from './sheet';

function shown(seats: number, games: number, column: number | null): string[] {
  const blocks = Array<Block>(seats).fill({ columns: Array(games).fill({}) } as Block);
  return slots({ blocks, seat: 1, column }).map((slot) => `${slot.seat}.${slot.column}`);
}

test('every column is shown while they fit', () => {
  expect(shown(2, 2, 1)).toEqual(['0.0', '0.1', '1.0', '1.1']);
  expect(shown(2, 6, null)).toHaveLength(12);
});

test('a larger match shows the game being played', () => {
  expect(shown(3, 5, 2)).toEqual(['0.2', '1.2', '2.2']);
});

test('with any column it shows the whole block of the seat on turn', () => {
  expect(shown(8, 2, null)).toEqual(['1.0', '1.1']);
});
