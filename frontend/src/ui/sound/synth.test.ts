import { expect, test } from 'vitest';
import { after, chime, render, type Sound } from './synth';

const RATE = 48_000;
const peak = (samples: Float32Array) => samples.reduce((most, s) => Math.max(most, Math.abs(s)), 0);

test('a ring has its pitch and its height', () => {
  const samples = render([{ hz: 440, gain: 0.5, decay: 1 }], RATE);
  const rising = samples.filter((sample, i) => sample > 0 && samples[i - 1] <= 0);
  expect(Math.abs(rising.length - 440)).toBeLessThanOrEqual(1);
  expect(peak(samples)).toBeCloseTo(0.5, 1);
});

test.each([8000, 44_100, 96_000])('at %i Hz a sound starts and ends without a click', (rate) => {
  const sound: Sound = [...chime(1568, 0.3, 0.2), { band: [5200, 900], gain: 0.3, decay: 0.2 }];
  const samples = render(after(0.01, sound), rate);
  expect(peak(samples.slice(0, rate / 100 + 1))).toBe(0);
  expect(peak(samples.slice(-4))).toBeLessThan(1e-4);
  expect(peak(samples)).toBeGreaterThan(0.2);
  expect(peak(samples)).toBeLessThan(2);
});

test('a mode too high for the device is left out', () => {
  expect(peak(render([{ hz: 8650, gain: 1, decay: 0.1 }], 16_000))).toBe(0);
});
