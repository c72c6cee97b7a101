import { expect, test } from 'vitest';
import { cardAfterKey, cardAimedAt, cardAt, fan } from './fan';
import { ASPECT, INDEX, pointOn } from './placement';

const PHONE = { width: 360, height: 176 };
const AREAS = [
  PHONE,
  { width: 390, height: 176 },
  { width: 360, height: 140 },
  { width: 1000, height: 220 },
];

test.each(AREAS)('1 to 20 cards fit %o, each with its index free to hit', (area) => {
  for (let count = 1; count <= 20; count++) {
    const places = fan(count, area);
    expect(places).toHaveLength(count);
    places.forEach((place, index) => {
      for (const x of [0.06, INDEX.width - 0.02])
        for (const y of [0.06, INDEX.height])
          expect(cardAt(places, pointOn(place, { x: x - 0.5, y: y - ASPECT / 2 }))).toBe(index);
      for (const x of [-0.5, 0.5])
        for (const y of [-ASPECT / 2, ASPECT / 2]) {
          const corner = pointOn(place, { x, y });
          expect(Math.abs(corner.x - area.width / 2)).toBeLessThanOrEqual(area.width / 2);
          expect(Math.abs(corner.y - area.height / 2)).toBeLessThanOrEqual(area.height / 2 + 4);
        }
    });
  }
});

test('twenty cards on the smallest phone lie in two rows, 27 px apart or more', () => {
  const places = fan(20, PHONE);
  expect(places[10].y - places[0].y).toBeGreaterThan(44);
  expect(places[1].x - places[0].x).toBeGreaterThan(27);
});

test('a finger just beside a card gets it, and one far off gets none', () => {
  const [only] = fan(1, PHONE);
  expect(cardAt([only], { x: only.x + only.width / 2 + 10, y: only.y })).toBe(0);
  expect(cardAt([only], { x: 10, y: only.y })).toBe(-1);
  expect(fan(0, PHONE)).toEqual([]);
});

test('a lifted card takes the taps on it, except where it covers the row behind', () => {
  const aimedAt = (count: number, lifted: number) => {
    const places = fan(count, PHONE);
    const up = { ...places[lifted], ...pointOn(places[lifted], { x: 0, y: -0.18 }) };
    const shown = places.map((place, index) => (index === lifted ? up : place));
    const at = (y: number) => pointOn(up, { x: -0.35, y: y - ASPECT / 2 });
    return [0.05, 0.5].map((y) => cardAimedAt(places, shown, at(y)));
  };
  expect(aimedAt(20, 14)).toEqual([4, 14]);
  expect(aimedAt(20, 4)).toEqual([4, 4]);
  expect(aimedAt(5, 2)).toEqual([2, 2]);
});

test('keys move along a row and between the rows, and stop at the ends', () => {
  const after = (index: number, key: string) => cardAfterKey(fan(20, PHONE), index, key);
  expect([after(9, 'ArrowRight'), after(0, 'ArrowLeft'), after(3, 'End')]).toEqual([10, 0, 19]);
  expect([after(3, 'ArrowDown'), after(13, 'ArrowUp'), after(3, 'ArrowUp')]).toEqual([13, 3, 3]);
  expect(after(3, 'x')).toBeNull();
});
