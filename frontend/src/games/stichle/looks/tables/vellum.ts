// A sheet of vellum: cloudy skin with its pores, ruled by a scribe, with ivy up the margins.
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
} from '../../../../ui/paint';
import type { Painter, Pen } from '../../../../ui/paint';

const SEPIA = [112, 68, 22];
const LEADING = 26;
const MARGIN = 34;
const IVY = 'M0 0C-3 2-7 0-7-4-4-4-3-5-3-6-3-9-1-10 0-13 1-10 3-9 3-6 3-5 4-4 7-4 7 0 3 2 0 0Z';

const clouds = noise(11, 4, 4, 6);
const skin = relief(256, SEPIA, (x, y) => (clouds(x / 256, y / 256) - 0.56) * 0.62);
const chance = seeded(12);
const patches = noise(13, 3, 3, 2);
const pores = relief(256, SEPIA, (x, y) =>
  chance() < 0.05 * patches(x / 256, y / 256) ** 4 ? -0.4 : (chance() - 0.55) * 0.09,
);

/** One wave of the vine, 64 long, with a leaf to either side. */
function vine(pen: Pen, wave: number): void {
  stroke(pen, 'M0 0Q9 16 0 32T0 64M4 12Q3 22-4 22M-4 44Q-3 54 4 54', '#6b4420aa', 0.9);
  placed(pen, -3, 22, -0.9, 0.8, () => fill(pen, IVY, wave % 2 ? '#a8402cb0' : '#35569aa0'));
  placed(pen, 3, 54, 0.9, 0.8, () => fill(pen, IVY, '#b8862ad0'));
  fill(pen, circle(9, 30, 1.4) + circle(-9, 62, 1.4), '#b8862ad0');
}

/** The six-petalled figure that a pair of compasses draws by itself. */
function rosette(pen: Pen, r: number): void {
  stroke(pen, circle(0, 0, r) + circle(0, 0, r + 4) + circle(0, 0, r + 13), '#7a48204d', 1);
  for (let n = 0; n < 36; n++) {
    placed(pen, 0, 0, (n * Math.PI) / 18, 1, () => {
      fill(pen, circle(0, r + 8.5, 1.3), '#a8402c66');
      if (n % 6) return;
      const petal = `M0 0A${r} ${r} 0 0 1 0 ${r}A${r} ${r} 0 0 1 0 0`;
      fill(pen, petal, '#b8862a2b');
      stroke(pen, petal, '#7a48204d', 1);
    });
  }
}

export const vellum: Painter = (pen, width, height) => {
  lamp(pen, width, height, '#ead8ac', '#dfc793', '#c09d62');
  cover(pen, skin(), 620);
  cover(pen, pores(), 220);
  for (let y = LEADING * 1.5; y < height; y += LEADING) {
    stroke(pen, `M${MARGIN} ${y}H${width - MARGIN}`, '#7a482020', 0.8);
  }
  stroke(
    pen,
    [MARGIN, MARGIN + 3].map((x) => `M${x} 0V${height}M${width - x} 0V${height}`).join(''),
    '#a8402c55',
    0.8,
  );
  for (let wave = 0; wave * 64 < height; wave++) {
    for (const x of [21, width - 21]) placed(pen, x, wave * 64, 0, 1, () => vine(pen, wave));
  }
  placed(pen, width / 2, height * (height > width ? 0.33 : 0.5), 0, 1, () =>
    rosette(pen, Math.min(width, height) * 0.19),
  );
};
