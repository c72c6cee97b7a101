import { expect, test } from 'vitest';
import { spread, ticks } from './chart';

test('ticks are round and span the values', () => {
  expect(ticks(-30, 410, 5)).toEqual([-100, 0, 100, 200, 300, 400, 500]);
  expect(ticks(0, 3, 5)).toEqual([0, 1, 2, 3]);
});

test('a flat line still gets a scale', () => {
  expect(ticks(0, 0, 5)).toEqual([0, 1]);
});

test('labels keep their order, their distance and the limit', () => {
  expect(spread([52, 10, 50], 10, 100)).toEqual([60, 10, 50]);
  expect(spread([100, 100, 95], 10, 100)).toEqual([90, 100, 80]);
});
