import { expect, test } from 'vitest';
import { ASPECT, covers, INDEX, pointOn, type Placement } from './placement';
import { spread } from './spread';

const ROOMY = [
  { width: 190, height: 350 },
  { width: 310, height: 280 },
  { width: 800, height: 300 },
];
const TIGHT = { width: 150, height: 100 };

/** The corners of a card's top left part. */
const corners = (card: Placement, part = { width: 1, height: ASPECT }) =>
  [0, part.width].flatMap((x) =>
    [0, part.height].map((y) => pointOn(card, { x: x - 0.5, y: y - ASPECT / 2 })),
  );

test.each([3, 4, 5, 6])('%i cards lie apart and inside, clockwise from the viewer', (seats) => {
  for (const area of ROOMY) {
    const places = spread(seats, 2, area);
    for (const card of places) {
      expect(card.width).toBeGreaterThan(55);
      for (const point of corners(card)) {
        expect(places.filter((other) => other !== card && covers(other, point))).toEqual([]);
        expect(Math.min(point.x, area.width - point.x)).toBeGreaterThan(0);
        expect(Math.min(point.y, area.height - point.y)).toBeGreaterThan(0);
      }
    }
    const turns = places.map((_, n) => {
      const { x, y } = places[(2 + n) % seats];
      return (Math.atan2(area.width / 2 - x, y - area.height / 2) + 2 * Math.PI) % (2 * Math.PI);
    });
    expect(turns[0]).toBe(0);
    expect(turns).toEqual([...turns].sort((a, b) => a - b));
  }
});

test.each([3, 4, 5, 6])('with no room, no lower card of %i covers an index', (seats) => {
  const places = spread(seats, 0, TIGHT);
  for (const card of places) {
    expect(card.width).toBeGreaterThan(40);
    const above = places.filter((other) => other !== card && other.y >= card.y);
    for (const point of corners(card, INDEX)) {
      expect(above.filter((other) => covers(other, point))).toEqual([]);
    }
  }
});
