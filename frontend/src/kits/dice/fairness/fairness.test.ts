import { expect, test } from 'vitest';
import { chanceOfFair } from './fairness';

test('the chance of uneven faces follows the χ² distribution', () => {
  expect(chanceOfFair([20, 20, 20, 20, 20, 20])).toBe(1);
  expect(chanceOfFair([30, 10, 20, 20, 20, 20])).toBeCloseTo(0.07524, 4); // χ² = 10
  expect(chanceOfFair([30, 10, 30, 10, 20, 20])).toBeCloseTo(0.00125, 5); // χ² = 20
  expect(chanceOfFair([600, 0, 0, 0, 0, 0])).toBe(0);
});
