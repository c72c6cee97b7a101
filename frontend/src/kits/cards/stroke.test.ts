import { expect, test } from 'vitest';
import { Stroke, type Ground } from './stroke';

/** Cards 30 px apart. Those from the twentieth on have a row behind them, which reaches up to 20. */
const ground: Ground = {
  cardAt: ({ x }) => (x < 0 ? null : `card-${Math.floor(x / 30)}`),
  lineOf: (card) => (/-2\d/.test(card) ? 20 : Infinity),
};

/** A path of [x, y, time] whose last point is where the finger lifts. */
function follow(...path: number[][]) {
  const [start, ...rest] = path.map(([x, y, time]) => ({ x, y, time }));
  const stroke = new Stroke(start, ground.cardAt(start), ground);
  for (const sample of rest) stroke.move(sample);
  return [stroke.end(rest[rest.length - 1]), stroke.card];
}

test('a tap may wobble, even over the edge of its card', () => {
  expect(follow([28, 100, 0], [33, 97, 80])).toEqual(['tap', 'card-0']);
});

test('a slow drag plays from 22 px', () => {
  expect(follow([15, 100, 0], [15, 90, 200], [15, 79, 400])).toEqual(['nothing', 'card-0']);
  expect(follow([15, 100, 0], [15, 90, 200], [15, 78, 400])).toEqual(['play', 'card-0']);
});

test('a drag keeps its card wherever it goes', () => {
  expect(follow([15, 100, 0], [20, 70, 200], [200, 20, 400])).toEqual(['play', 'card-0']);
});

test('a card that is dragged back stays in the hand', () => {
  expect(follow([15, 100, 0], [15, 30, 200], [15, 95, 400])).toEqual(['nothing', 'card-0']);
});

test('a short flick plays, but not if the finger stops before it lifts', () => {
  expect(follow([15, 100, 0], [15, 84, 30])).toEqual(['play', 'card-0']);
  expect(follow([15, 100, 0], [15, 84, 30], [15, 84, 300])).toEqual(['nothing', 'card-0']);
});

test('a fast run that climbs 80 px in an arc plays nothing', () => {
  const arc = Array.from({ length: 41 }, (_, step) => [15 + step * 6, 100 - step * 2, step * 4]);
  expect(follow(...arc)).toEqual(['nothing', 'card-8']);
});

test('a run can turn into a drag of the card that it reached', () => {
  expect(follow([15, 100, 0], [105, 100, 200], [108, 70, 500])).toEqual(['play', 'card-3']);
});

test('a slow slide from the front row to the back plays nothing', () => {
  expect(follow([615, 100, 0], [615, 70, 300], [615, 40, 600])).toEqual(['nothing', 'card-20']);
});

test('a card of the front row is played by a drag past the back row, or by a flick', () => {
  expect(follow([615, 100, 0], [615, 60, 400], [615, 19, 800])).toEqual(['play', 'card-20']);
  expect(follow([615, 100, 0], [615, 70, 30], [615, 40, 60])).toEqual(['play', 'card-20']);
});

test('a swipe beside the cards plays nothing', () => {
  expect(follow([-50, 100, 0], [-50, 20, 50])).toEqual(['nothing', null]);
});

test('a trembling finger is still at rest, and a moving one is not', () => {
  const stroke = new Stroke({ x: 0, y: 0, time: 0 }, 'card', ground);
  stroke.move({ x: 4, y: 3, time: 300 });
  expect(stroke.rest.time).toBe(0);
  stroke.move({ x: 12, y: 3, time: 400 });
  expect(stroke.rest.time).toBe(400);
});
