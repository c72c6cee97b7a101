import { afterEach, expect, test, vi } from 'vitest';
import { Stage } from './stage.svelte';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('new dice are drawn even if the page stalls for longer than their glide', () => {
  const frames = [];
  vi.stubGlobal('document', { hidden: false });
  vi.stubGlobal('requestAnimationFrame', (frame) => frames.push(frame));
  let time = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (time += 500));
  const none = { dice: [], kept: [], folded: false };
  const stage = new Stage(none);
  stage.resize(360, 400);

  stage.show({ ...none, dice: [1, 2, 3, 4, 6] });
  while (frames.length) frames.shift()(time);
  expect(stage.picture.dice.map(({ face }) => face)).toEqual([1, 2, 3, 4, 6]);
});
