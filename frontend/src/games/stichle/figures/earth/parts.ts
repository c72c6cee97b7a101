// What the people of the earth share: mostly things that grow.
import { disc, line, place, shape } from '../kit/paper.ts';
import type { Pieces, Tone } from '../kit/paper.ts';

export const dot = disc([0, 0], 1.1, 'cut');

/** From its stalk at the origin to its tip, 12 to the right. */
export const leaf = (tone: Tone = 'ink'): Pieces => shape('M0 0Q5-6 12 0 5 6 0 0Z', tone);

export const flower = (tone: Tone = 'ink', heart: Tone = 'cut'): Pieces => [
  [0, 60, 120, 180, 240, 300].map((angle) => place(disc([0, -4], 2, tone), [0, 0], { angle })),
  disc([0, 0], 3, tone),
  disc([0, 0], 1.6, heart),
];

/** A twig to the right, with its leaves in pairs, 8 apart. */
export const sprig = (pairs: number, tone: Tone = 'ink'): Pieces => [
  line(`M0 0H${pairs * 8 + 2}`, 1.2, tone),
  Array.from({ length: pairs }, (_, n) =>
    [-48, 48].map((angle) => place(leaf(tone), [n * 8 + 4, 0], { angle, scale: 0.8 })),
  ),
  place(leaf(tone), [pairs * 8, 0], { scale: 0.85 }),
];

export const tuft = (x: number): Pieces =>
  place(shape('M-4 0Q-5-6-9-9-3-8-1-3-2-10 1-15 1-8 2-3 4-8 9-10 5-5 4 0Z', 'tint'), [x, 190]);

/** The whole stage, turned to face left. */
export const mirrored = (pieces: Pieces): Pieces => place(pieces, [160, 0], { flip: true });
