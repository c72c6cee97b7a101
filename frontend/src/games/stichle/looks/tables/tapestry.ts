// Millefleurs: small plants strewn over madder red, and the ribs of the weave across them all.
import {
  circle,
  cover,
  fill,
  lamp,
  noise,
  placed,
  relief,
  seeded,
  stroke,
  tile,
  wash,
} from '../../../../ui/paint';
import type { Chance, Painter, Pen } from '../../../../ui/paint';

const SIZE = 336;
const ABREAST = 8;
const GREENS = ['#6f9158', '#4f8270', '#93a15a', '#5f8c84'];
const IVORY = '#f0e0b8';
const OCHRE = '#e3b24c';
const WOAD = '#8fb2dc';
const PINK = '#d68f80';

const LEAVES = [
  'M0 0Q-5-8 0-16 5-8 0 0Z',
  'M0 0Q-3-12 2-21 2.5-10 0 0Z',
  'M0 0-3-5-1.5-6-4.5-10-2-10.5 0-17 2-10.5 4.5-10 1.5-6 3-5Z',
  `M-.5 0v-8h1v8Z${circle(0, -13, 2.8)}${circle(-2.8, -9, 2.6)}${circle(2.8, -9, 2.6)}`,
];

const rayed = (petals: number, petal: string, colour: string, heart: string) => (pen: Pen) => {
  for (let n = 0; n < petals; n++) {
    placed(pen, 0, 0, (n * 2 * Math.PI) / petals, 1, () => fill(pen, petal, colour));
  }
  fill(pen, circle(0, 0, 1.5), heart);
};

const BLOOMS: ((pen: Pen) => void)[] = [
  rayed(10, 'M0 0Q-2-4 0-5.8 2-4 0 0Z', IVORY, OCHRE),
  rayed(5, circle(0, -2.7, 1.9), WOAD, IVORY),
  rayed(5, 'M0 0C-5-4-2-6.5 0-4.6 2-6.5 5-4 0 0Z', PINK, OCHRE),
  rayed(6, 'M0 0Q-3-3 0-5 3-3 0 0Z', OCHRE, '#6b3a1c'),
  // A bluebell, a pink, and lily of the valley.
  (pen) => fill(pen, 'M0-3C4-3 2.5 2 5 4L2 3.4 0 5.5-2 3.4-5 4C-2.5 2-4-3 0-3Z', WOAD),
  (pen) => fill(pen, 'M0 3-6-2-3.5-2.5-3.5-5.5-1.2-4 0-6.5 1.2-4 3.5-5.5 3.5-2.5 6-2Z', PINK),
  (pen) =>
    fill(
      pen,
      circle(0, -3, 1.4) + circle(-2.4, 0.5, 1.7) + circle(2.4, 3, 1.8) + circle(-2, 6, 1.9),
      IVORY,
    ),
];

function plant(pen: Pen, chance: Chance, kind: number): void {
  const green = GREENS[Math.floor(chance() * GREENS.length)];
  for (const turn of [-1.35, -0.75, 0.75, 1.35]) {
    placed(pen, 0, 0, turn + chance() * 0.2 - 0.1, 1, () => {
      fill(pen, LEAVES[kind % LEAVES.length], green);
      stroke(pen, 'M0-2V-12', '#a9ad6c88', 0.6);
    });
  }
  for (const side of [-1, 1, 0]) {
    const [x, y] = [side * 11 + chance() * 4 - 2, (side ? -20 : -29) - chance() * 5];
    stroke(pen, `M0 0Q${x * 0.1} ${y * 0.7} ${x} ${y}`, green, 1.2);
    placed(pen, x, y, side * 0.45, side ? 0.85 : 1, () => BLOOMS[kind](pen));
  }
}

const meadow = tile(SIZE * 2, (pen) => {
  const step = SIZE / ABREAST;
  const chance = seeded(7);
  pen.scale(2, 2);
  // One more on every side, drawn like the one at the far side, so that the tile has no seam.
  const seeds = Array.from({ length: ABREAST ** 2 }, () => chance() * 2 ** 32);
  for (let row = -1; row <= ABREAST; row++) {
    for (let column = -1; column <= ABREAST; column++) {
      const own = seeded(
        seeds[((row + ABREAST) % ABREAST) * ABREAST + ((column + ABREAST) % ABREAST)],
      );
      const x = (column + (row & 1) / 2 + own() * 0.2) * step;
      const y = (row + 0.7 + own() * 0.3) * step;
      const kind = Math.floor(own() * BLOOMS.length);
      placed(pen, x, y, own() * 0.3 - 0.15, 0.95 + own() * 0.2, () => plant(pen, own, kind));
      placed(pen, x + step / 2, y - 17, own() * 6, 0.45, () => BLOOMS[(kind + 2) % 4](pen));
    }
  }
});

const slubs = noise(3, 6, 48, 2);
const weave = relief(192, [22, 4, 6], (x, y) => {
  const rib = [0.05, -0.04, -0.3, -0.08][y % 4];
  const stitch = (x + (y >> 2) * 2) % 4 ? 0 : -0.12;
  return rib + stitch - 0.2 * slubs(x / 192, y / 192);
});

export const tapestry: Painter = (pen, width, height) => {
  wash(pen, '#6e1a20');
  cover(pen, meadow(), SIZE);
  cover(pen, weave(), 96);
  lamp(pen, width, height, '#2a060814', '#2a060833', '#1c040699');
};
