import { expect, test } from 'vitest';
import { near } from './near';

const NINE = [50, 90, 10, 70, 30, 80, 20, 60, 40];

test('a few players keep their seats’ order', () => {
  expect(near([5, 30, 12], 0, 1, 4)).toEqual([0, 1, 2]);
});

test('among many, the leader and both neighbours show', () => {
  expect(near(NINE, 8, null, 4)).toEqual([1, 0, 8, 4]);
  expect(near(NINE, 2, null, 4)).toEqual([1, 4, 6, 2]);
});

test('the seat on turn goes before the leader, and a watcher sees the top', () => {
  expect(near(NINE, 8, 2, 4)).toEqual([0, 8, 4, 2]);
  expect(near(NINE, null, null, 4)).toEqual([1, 5, 3, 7]);
});

test('each of thirty always sees themselves, however little room there is', () => {
  const totals = Array.from({ length: 30 }, (_, seat) => (seat * 7) % 11);
  for (const you of totals.keys())
    for (const room of [1, 3, 4]) {
      expect(near(totals, you, 5, room)).toContain(you);
      expect(near(totals, you, 5, room)).toHaveLength(room);
    }
});
