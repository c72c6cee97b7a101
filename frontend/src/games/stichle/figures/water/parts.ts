// What the people of the water have in common.
import { disc, line, shape, slit } from '../kit/paper.ts';
import type { Piece, Pieces, Point, Tone } from '../kit/paper.ts';

export const DOT = disc([0, 0], 1.1, 'cut');
export const DROP = shape('M0-5C1-2 2.6-1 2.6 1A2.6 2.6 0 0 1-2.6 1C-2.6-1-1-2 0-5Z', 'gold');
export const GULL = shape('M-11-2Q-4-7 0-1 4-8 11-5 4-4 0 3-4-3-11-2Z', 'tint');
export const SHELL = [
  shape('M0 4-5-1Q-5-4-2.5-4 0-6.5 2.5-4 5-4 5-1Z', 'cut'),
  line('M0 3-2-3M0 3 2-3', 0.6),
];

/** A fish 28 long, with its mouth at the origin and its tail to the left. */
export const fish = (tone: Tone): Pieces => [
  shape('M0 0Q-3-5-9-5.5L-15-9-15-4.5-21-1.5-28-6-26 0-28 6-21 1.5Q-7 10 0 0Z', tone),
  disc([-4, -1], 0.9, 'cut'),
  slit('M-7-3.5Q-9 0-7 3.5M-12-2Q-13.5 0-12 2', 0.7),
];

export function ring([x, y]: Point, r: number, width: number, tone: Tone = 'ink'): Piece {
  return line(disc([x, y], r).d, width, tone);
}

/** Curling water across the stage, from `level` down to the ground. */
export function waves(level: number, tone: Tone = 'tint'): Piece {
  return shape(`M2 190V${level}${'c8 0 10-9 18-9c4 0 6 2 6 4c-5-2-6 5 2 5'.repeat(6)}V190Z`, tone);
}
