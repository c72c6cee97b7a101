import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Presenter, type Script } from './presenter.svelte';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const aSecondEach: Script<number> = function* () {
  yield 1000;
};

test('shows every state in order, each after its script', async () => {
  const presenter = new Presenter(0, aSecondEach);
  for (const state of [1, 2, 3]) presenter.push(state);
  for (const state of [0, 1, 2]) {
    expect([presenter.shown, presenter.busy]).toEqual([state, true]);
    await vi.advanceTimersByTimeAsync(1000);
  }
  expect([presenter.shown, presenter.busy]).toEqual([3, false]);
});

test('a script that waits for nothing passes at once', () => {
  const presenter = new Presenter(0, function* () {});
  presenter.push(1);
  expect([presenter.shown, presenter.busy]).toEqual([1, false]);
});

test('a script can show a state on the way', async () => {
  const presenter = new Presenter(2, function* (next, before, show) {
    show((before + next) / 2);
    yield 500;
  });
  presenter.push(4);
  expect(presenter.shown).toBe(3);
  await vi.advanceTimersByTimeAsync(500);
  expect(presenter.shown).toBe(4);
});

test('a resumed state shows at once, and the dropped script only cleans up', async () => {
  const log: unknown[] = [];
  const script: Script<number> = function* (next, _, show) {
    try {
      yield 1000;
      show(next);
    } finally {
      log.push('cleaned up');
    }
  };
  const presenter = new Presenter(0, script, { oncaughtup: (skipped) => log.push(skipped) });
  presenter.push(1);
  presenter.push(2);
  presenter.push(9, true);
  expect([presenter.shown, presenter.busy]).toEqual([9, false]);
  await vi.advanceTimersByTimeAsync(5000);
  expect(presenter.shown).toBe(9);
  expect(log).toEqual(['cleaned up', [2, 9]]);
});

test('catches up when far behind', async () => {
  const presenter = new Presenter(0, aSecondEach, { patience: 2500 });
  for (let state = 1; state <= 20; state++) presenter.push(state);
  await vi.advanceTimersByTimeAsync(2000);
  expect(presenter.shown).toBe(2);
  await vi.advanceTimersByTimeAsync(1000);
  expect([presenter.shown, presenter.busy]).toEqual([20, false]);
});

test('a hidden page queues nothing', () => {
  vi.stubGlobal('document', { hidden: true });
  const presenter = new Presenter(0, aSecondEach);
  presenter.push(1);
  expect([presenter.shown, presenter.busy]).toEqual([1, false]);
});

test('goes on after a script fails', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const presenter = new Presenter(0, function* (next) {
    if (next === 2) throw new Error('broken');
    yield Promise.reject(new Error('lost'));
  });
  presenter.push(1);
  presenter.push(2);
  await vi.advanceTimersByTimeAsync(0);
  expect([presenter.shown, presenter.busy]).toEqual([2, false]);
  expect(logged).toHaveBeenCalledTimes(2);
});
