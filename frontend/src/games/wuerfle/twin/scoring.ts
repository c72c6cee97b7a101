// What five dice are worth in one column of the block. The twin of scoring.py.
import { BONUS, BONUS_FROM, FIXED_POINTS, LOWER, UPPER } from '../boxes';
import type { Box, Variant } from '../types';

/** The points in each written box of a column. */
export type Boxes = Readonly<Partial<Record<Box, number>>>;
export type Dice = readonly number[];

export interface Entry {
  box: Box;
  points: number;
  extra: number;
}

export const BOXES = [...UPPER, ...LOWER];
export const FACES = [1, 2, 3, 4, 5, 6];

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
export const countOf = (dice: Dice, face: number): number => dice.filter((d) => d === face).length;
/** The face that an upper box counts; 0 for a lower box. */
export const faceOf = (box: Box): number => UPPER.indexOf(box) + 1;

function fits(dice: Dice, box: Box): boolean {
  const counts = FACES.map((face) => countOf(dice, face));
  const shown = counts.map((count) => (count ? 'x' : '-')).join('');
  const most = Math.max(...counts);
  if (box === 'three_of_a_kind') return most >= 3;
  if (box === 'four_of_a_kind') return most >= 4;
  if (box === 'full_house') return most === 3 && counts.includes(2);
  if (box === 'small_straight') return shown.includes('xxxx');
  if (box === 'large_straight') return shown.includes('xxxxx');
  return box !== 'wuerfle' || most === 5;
}

/** What the dice give a box, five-alike rules aside. */
export function points(dice: Dice, box: Box): number {
  const face = faceOf(box);
  if (face) return face * countOf(dice, face);
  return fits(dice, box) ? fullValue(dice, box) : 0;
}

const fullValue = (dice: Dice, box: Box): number => FIXED_POINTS[box] ?? sum(dice);
const highest = (box: Box): number => 5 * faceOf(box) || (FIXED_POINTS[box] ?? 30);

/** The ways to write the dice in one column, before `basic` limits crossing out. */
export function entries(variant: Variant, written: Boxes, dice: Dice): Entry[] {
  const open = BOXES.filter((box) => !(box in written));
  const plain = open.map((box) => ({ box, points: points(dice, box), extra: 0 }));
  if (!('wuerfle' in written) || !fits(dice, 'wuerfle')) return plain;
  if (variant === 'joker') return jokerEntries(open, dice, written.wuerfle ? 100 : 0);
  if (!written.wuerfle) return plain;
  if (variant === 'basic') return open.map((box) => ({ box, points: highest(box), extra: 50 }));
  return plain.map((entry) => ({ ...entry, extra: entry.points ? 50 : 0 }));
}

function jokerEntries(open: Box[], dice: Dice, extra: number): Entry[] {
  const own = UPPER[dice[0] - 1];
  if (open.includes(own)) return [{ box: own, points: sum(dice), extra }];
  const lower = open.filter((box) => !faceOf(box));
  if (lower.length) return lower.map((box) => ({ box, points: fullValue(dice, box), extra }));
  return open.map((box) => ({ box, points: 0, extra }));
}

export const sumOf = (written: Boxes, boxes: Box[]): number =>
  sum(boxes.map((box) => written[box] ?? 0));

export const bonus = (written: Boxes): number => (sumOf(written, UPPER) >= BONUS_FROM ? BONUS : 0);
