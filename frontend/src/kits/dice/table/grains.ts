// The grain of wood and of leather: tiles of light and shade that go over any colour.
import { noise, relief, seeded } from '../../../ui/paint';

const PIXELS = 256;
const DARK = [14, 5, 0];

const drift = noise(31, 2, 3, 3);
const pores = noise(32, 10, 128, 1);
const bands = noise(33, 1, 14, 2);

/** It runs from left to right. */
const wood = relief(PIXELS, DARK, (x, y) => {
  const [u, v] = [x / PIXELS, y / PIXELS];
  const year = (11 * v + 3.2 * drift(u, v)) % 1;
  const late = year ** 3 * Math.min(1, 9 * (1 - year));
  return 0.03 - 0.26 * late - 0.3 * pores(u, v) ** 3 - 0.24 * bands(u, v) ** 2;
});

const pebbles = noise(34, 56, 56, 2);
const chance = seeded(35);

/** Each pebble is lit from the upper left. */
const leather = relief(PIXELS, DARK, (x, y) => {
  const height = (step: number) => pebbles((x + step) / PIXELS, (y + step) / PIXELS);
  const slope = height(1) - height(0);
  return (slope > 0 ? 0.12 : 0.5) * slope - 0.05 * chance();
});

const address = (canvas: HTMLCanvasElement): Promise<string | undefined> =>
  new Promise((done) =>
    canvas.toBlob((tile) => done(tile ? URL.createObjectURL(tile) : undefined)),
  );

export async function paintGrains(): Promise<{ wood?: string; leather?: string }> {
  return { wood: await address(wood()), leather: await address(leather()) };
}
