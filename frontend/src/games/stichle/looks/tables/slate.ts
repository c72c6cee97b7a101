// A slab of slate: split along its layers, whose edges catch the lamp, with old scores in chalk.
import { cover, lamp, noise, placed, relief, seeded, stroke } from '../../../../ui/paint';
import type { Chance, Painter, Pen } from '../../../../ui/paint';

const PIXELS = 448;
const LAYERS = 13;
const BLACK = [4, 7, 12];

const land = noise(21, 2, 4, 7);
let heights: Float32Array | undefined;
const layerAt = (x: number, y: number): number => {
  heights ??= new Float32Array(PIXELS ** 2).map((_, at) =>
    Math.floor(LAYERS * land((at % PIXELS) / PIXELS, Math.floor(at / PIXELS) / PIXELS)),
  );
  return heights[(y % PIXELS) * PIXELS + (x % PIXELS)];
};
const cleft = relief(PIXELS, BLACK, (x, y) => {
  const here = layerAt(x, y);
  const step = layerAt(x, y + 1) - here;
  const shadow = Math.min(0, layerAt(x, y + 3) - here);
  return step * (step > 0 ? 0.1 : 0.2) + shadow * 0.07 + (here - LAYERS * 0.55) * 0.016;
});
const chance = seeded(22);
const streaks = noise(23, 5, 64, 2);
const grain = relief(
  192,
  BLACK,
  (x, y) => (streaks(x / 192, y / 192) - 0.6) * 0.09 + (chance() - 0.6) * 0.09,
);

/** Chalk takes only on the stone's high points, so a line is many specks. */
function chalk(pen: Pen, chance: Chance, x: number, y: number, dx: number, dy: number): void {
  pen.fillStyle = '#e8eef04d';
  for (let n = Math.hypot(dx, dy) * 4; n > 0; n--) {
    const along = chance();
    pen.fillRect(x + dx * along + chance() * 2.2, y + dy * along + chance() * 2.2, 0.9, 0.9);
  }
}

function tally(pen: Pen, chance: Chance, count: number): void {
  for (let n = 0; n < count; n++) {
    if (n % 5 === 4) chalk(pen, chance, n * 8 - 37, 20, 36, -14);
    else chalk(pen, chance, n * 8, chance() * 3, chance() * 4 - 2, 24);
  }
}

export const slate: Painter = (pen, width, height) => {
  const hand = seeded(24);
  lamp(pen, width, height, '#4b5763', '#38424d', '#20262e');
  cover(pen, cleft(), 540, -24);
  cover(pen, grain(), 170, -24);
  for (const [x, y, turn, count] of [
    [0.1, 0.36, -0.16, 8],
    [0.74, 0.27, 0.12, 5],
    [0.62, 0.47, -0.06, 12],
  ]) {
    placed(pen, x * width, y * height, turn, 1, () => tally(pen, hand, count));
  }
  // Where a sleeve has wiped others away.
  for (let n = 0; n < 26; n++) {
    const y = height * 0.2 + hand() * 60;
    stroke(
      pen,
      `M${width * (0.15 + hand() * 0.15)} ${y + 30}q70-50 ${130 + hand() * 60}-14`,
      '#ffffff02',
      4 + hand() * 22,
    );
  }
};
