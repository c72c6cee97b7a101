import { expect, test } from 'vitest';
import { around, heap, readable } from './heap';
import { turned } from './placement';

const AREAS = [
  { width: 300, height: 170 },
  { width: 340, height: 300 },
  { width: 800, height: 520 },
];

test('seats go clockwise from the viewer at the bottom', () => {
  expect(around(4, 1)).toEqual([90, 180, 270, 0]);
});

test('a card that is nearly under another is not readable', () => {
  const card = { x: 0, y: 0, width: 100, angle: 0 };
  expect(readable(card, [{ ...card, x: 20 }])).toBe(false);
  expect(readable(card, [{ ...card, x: 35 }])).toBe(true);
});

test.each([3, 4, 5, 6])(
  'each of %i cards is readable under all others, towards its seat',
  (seats) => {
    for (const area of AREAS) {
      for (let me = 0; me < seats; me++) {
        const directions = around(seats, me);
        const places = heap(directions, area);
        places.forEach((place, seat) => {
          expect(
            readable(
              place,
              places.filter((other) => other !== place),
            ),
          ).toBe(true);
          expect(place.width).toBeGreaterThan(area.height / 4);
          const offset = { x: place.x - area.width / 2, y: place.y - area.height / 2 };
          expect(turned(offset, -directions[seat]).y).toBeLessThan(0);
        });
      }
    }
  },
);
