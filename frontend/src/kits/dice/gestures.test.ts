import { beforeEach, expect, test, vi } from 'vitest';
import { Gestures } from './gestures';

const at = (px, py, time) => ({ px, py, x: px / 50, y: -py / 50, time });

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

function setUp(canThrow = true) {
  const [tap, hold, flick, drop] = [vi.fn(), vi.fn(), vi.fn(), vi.fn()];
  const gestures = new Gestures({ canThrow: () => canThrow, tap, hold, flick, drop });
  return { gestures, tap, hold, flick, drop };
}

test('only the last 90 ms of a drag make the flick', () => {
  const { gestures, flick, tap } = setUp();
  gestures.down(1, at(0, 0, 0), 2);
  gestures.move(1, at(100, 0, 500));
  for (let step = 1; step < 10; step++) gestures.move(1, at(100, -10 * step, 500 + 10 * step));
  gestures.up(1, at(100, -100, 600));
  expect(flick.mock.calls).toEqual([[{ x: 2, y: 0.2, vx: 0, vy: expect.closeTo(20) }]]);
  expect(tap).not.toHaveBeenCalled();
});

test('a drag that stops before letting go drops the dice', () => {
  const { gestures, hold, flick, drop } = setUp();
  gestures.down(1, at(0, 0, 0), null);
  gestures.move(1, at(0, -200, 50));
  expect(hold).toHaveBeenCalled();
  gestures.up(1, at(0, -200, 300));
  expect(flick).not.toHaveBeenCalled();
  expect(drop).toHaveBeenCalledOnce();
});

test('long, shaky and overlapping presses on dice are all taps', () => {
  const { gestures, tap, hold } = setUp();
  gestures.down(1, at(0, 0, 0), 3);
  gestures.down(2, at(90, 0, 10), 0);
  gestures.up(2, at(110, 0, 40));
  vi.advanceTimersByTime(5000);
  gestures.up(1, at(0, 0, 5000));
  expect(tap.mock.calls).toEqual([[0], [3]]);
  expect(hold).not.toHaveBeenCalled();
});

test('a finger that rests on the table for 170 ms gathers the dice, however it trembles', () => {
  const { gestures, hold, drop } = setUp();
  gestures.down(1, at(100, -50, 0), null);
  vi.advanceTimersByTime(169);
  gestures.move(1, at(105, -50, 169));
  expect(hold).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(hold.mock.calls).toEqual([[{ x: 2.1, y: 1, vx: 0, vy: 0 }, 0]]);
  gestures.up(1, at(105, -50, 400));
  expect(drop).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
});

test('each turn of a wiggle shakes the dice, and a faster one harder', () => {
  const shakes = (xs, ms) => {
    const { gestures, hold } = setUp();
    gestures.down(1, at(0, 0, 0), null);
    xs.forEach((x, step) => gestures.move(1, at(x, 0, ms * (step + 1))));
    return hold.mock.calls.map(([, shake]) => shake).filter(Boolean);
  };
  expect(shakes([20, 40, 60], 20)).toEqual([]);
  expect(shakes([20, 0, 20], 900)).toEqual([]);
  expect(shakes([20, 0, 20], 100)).toEqual([0.25, 0.25]);
  expect(shakes([20, 0, 20], 20)).toEqual([1, 1]);
});

test('a flick out of turn does nothing', () => {
  const { gestures, tap, hold, flick } = setUp(false);
  gestures.down(1, at(0, 0, 0), 1);
  gestures.up(1, at(0, -200, 80));
  for (const call of [tap, hold, flick]) expect(call).not.toHaveBeenCalled();
});

test('a cancelled drag drops the dice', () => {
  const { gestures, drop } = setUp();
  gestures.down(1, at(0, 0, 0), null);
  gestures.move(1, at(0, -200, 50));
  gestures.cancel(1);
  expect(drop).toHaveBeenCalledOnce();
});
