// Flames and trimmings that the people of fire share.
import { between, disc, heading, place, shape, slit } from '../kit/paper.ts';
import type { Piece, Pieces, Point, Tone } from '../kit/paper.ts';

/** A blaze 27 high, standing on the origin. */
export const blaze = (tone: Tone = 'gold'): Piece =>
  shape(
    'M0 0C-8-1-10-8-6.5-16Q-6-11-3-10C-5-17 2-19 0-27 7-22 7-16 5-12Q8-13 8.4-17C11-8 8-1 0 0Z',
    tone,
  );
/** The flame of a wick, 14 high. */
export const tongue = (tone: Tone = 'gold'): Piece =>
  shape('M0 0C-4-1-4-5-2-8Q0-11 0-14C4-9 6-2 0 0Z', tone);
export const flame = [blaze(), place(tongue('cut'), [0.4, -2.4], { scale: 0.7 })];
export const spark = (tone: Tone = 'gold'): Piece =>
  shape('M0-4Q.6-.6 4 0 .6.6 0 4-.6.6-4 0-.6-.6 0-4Z', tone);
export const hole = disc([0, 0], 1.1, 'cut');
export const scallop = [disc([0, 0], 3), hole];

/** Copies of a motif along a hem that is pulled towards `bend`, as by a path's Q. */
export function along(motif: Pieces, from: Point, bend: Point, to: Point, count: number): Pieces {
  return Array.from({ length: count }, (_, n) => {
    const share = n / (count - 1);
    const [a, b] = [between(from, bend, share), between(bend, to, share)];
    return place(motif, between(a, b, share), { angle: heading(a, b) });
  });
}

/** Copies of a motif, turned evenly round the origin: spokes, rays, bristles. */
export function ring(motif: Pieces, count: number): Pieces {
  return Array.from({ length: count }, (_, n) =>
    place(motif, [0, 0], { angle: (360 * n) / count }),
  );
}

export function strew(motif: Pieces, ...points: Point[]): Pieces {
  return points.map((point) => place(motif, point));
}

/** A long beard, set off from the chest by a cut along its lower edge only. */
export const sageBeard = [
  shape('M10-11C17-5 16 10 10 26 8 16 0 10-1-2L-1-12Z'),
  slit('M-2-5C-1 10 7 16 10 26Q14 16 14.5 8M10.5-8.5Q7.5-9 6-6.5M10-3Q12 6 10 15M5-3Q5 4 7 9', 0.9),
];
