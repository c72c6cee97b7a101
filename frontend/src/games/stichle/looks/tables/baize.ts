// Green baize: a fine nap, a little brushed this way and that.
import { cover, lamp, noise, relief, seeded, type Painter } from '../../../../ui/paint';

const chance = seeded(1);
const nap = relief(128, [0, 16, 6], () => (chance() - 0.72) * 0.24);
const clouds = noise(2, 5, 5, 4);
const brushed = relief(96, [0, 16, 6], (x, y) => -0.2 * clouds(x / 96, y / 96) ** 2);

export const baize: Painter = (pen, width, height) => {
  lamp(pen, width, height, '#308b60', '#1f6a48', '#0f3e2b');
  cover(pen, brushed(), 420);
  cover(pen, nap(), 96);
};
