// What the people of the air share: weather, feathers and lace.
import { between, disc, heading, line, place, shape, slit } from '../kit/paper.ts';
import type { Pieces, Point, Tone } from '../kit/paper.ts';

/** Blows to the right and curls up at the origin. */
export const gust = line(
  'M-30 3C-20-1-12 3-2 3 7 3 7-8 0-8-5-8-5-2-1-2M-23 8C-15 6-9 9-1 8',
  1.5,
  'tint',
);
export const cloud = [
  shape('M-24 6C-29 0-21-6-16-3-16-13-3-16 2-8 8-13 16-9 15-2 21-4 26 1 31 6Z', 'tint'),
  slit('M-16-3Q-11 0-14 2M2-8C5-2-3 1-4-3'),
];
export const swallow = shape(
  'M9-1 5-3 2-2C1-8-4-12-11-13Q-4-7-3-1L-15-1-8 2-14 6-3 3Q-3 8-8 13C-1 11 3 7 3 2Z',
  'tint',
);
export const hole = (r: number): Pieces => disc([0, 0], r, 'cut');
export const star = (tone: Tone, r: number): Pieces =>
  place(shape('M0-5 1.3-1.3 5 0 1.3 1.3 0 5-1.3 1.3-5 0-1.3-1.3Z', tone), [0, 0], { scale: r / 5 });
export const petal = shape('M0 0C-4-5-2-8 0-10 2-8 4-5 0 0Z', 'cut');
export const lily = [
  petal,
  place(petal, [-1, 1], { angle: -55, scale: 0.7 }),
  place(petal, [1, 1], { angle: 55, scale: 0.7 }),
  disc([0, 3], 1.1, 'cut'),
];
export const scallop = [disc([0, 0], 3.2), disc([0, 0.5], 1.2, 'cut')];
/** An ostrich feather that streams to the left of its quill. */
export const plume = [
  shape('M0 0C0-14-16-20-28-11Q-34-6-33 1L-29-4-27 0-24-6-21-2-18-7-15-2-12-6-9-1-7-4Z'),
  slit('M-3-4Q-12-15-26-8', 0.8),
];

/** Copies of a motif along a quadratic curve, for hems that swing. */
export function along(motif: Pieces, from: Point, pull: Point, to: Point, count: number): Pieces {
  return Array.from({ length: count }, (_, n) => {
    const share = n / (count - 1);
    const [a, b] = [between(from, pull, share), between(pull, to, share)];
    return place(motif, between(a, b, share), { angle: heading(a, b) });
  });
}

/** Copies of a motif turned round the origin, `step` degrees apart. */
export function fan(motif: Pieces, first: number, step: number, count: number): Pieces {
  return Array.from({ length: count }, (_, n) => place(motif, [0, 0], { angle: first + n * step }));
}

export const facingLeft = (pieces: Pieces): Pieces => place(pieces, [160, 0], { flip: true });
