// The journeyman weighs a box against its later worth, and plays for the bonus.
// All worths are whole tenths of a point, so no rounding can part it from journeyman.py.
import { BONUS, BONUS_FROM, UPPER } from '../boxes';
import type { Box } from '../types';
import { best, type Player } from './player';
import { DICE, awaited, openColumns, options, type Match } from './rules';
import { FACES, entries, faceOf, sum, sumOf, type Boxes, type Dice, type Entry } from './scoring';

/** What a box is likely to bring if it is left open. */
const LATER: Record<Box, number> = {
  ones: 20,
  twos: 50,
  threes: 80,
  fours: 110,
  fives: 140,
  sixes: 170,
  three_of_a_kind: 200,
  four_of_a_kind: 120,
  full_house: 200,
  small_straight: 270,
  large_straight: 290,
  wuerfle: 150,
  chance: 220,
};
/** How much each point above or below three of every face adds to the hope of the bonus. */
const HOPE_A_POINT = 15;
const SURE = 10 * BONUS;

export const journeyman: Player = {
  keep(match) {
    const promise = promises(match);
    const keeps = [...match.dice]
      .sort()
      .reduce<Dice[]>((all, face) => [...all, ...all.map((kept) => [...kept, face])], [[]]);
    // Among equals: more dice, then higher faces.
    return best(keeps, (kept) => [promise(kept) * 6 ** kept.length, kept.length, ...kept]);
  },

  write(match) {
    const block = match.blocks[awaited(match)[0]];
    return best(options(match), (option) => [gains(block[option.column].boxes)(option)]);
  },
};

/** For kept faces, the greatest gain summed over every way that the other dice can fall. */
function promises(match: Match): (kept: Dice) => number {
  const columns = [...openColumns(match).values()].map((written) => ({
    written,
    gain: gains(written),
  }));
  // As if crossing out were free.
  const greatest = (roll: Dice) =>
    Math.max(
      ...columns.flatMap(({ written, gain }) => entries(match.variant, written, roll).map(gain)),
    );
  const known = new Map<number, number>();
  return function promise(kept): number {
    const key = sum(kept.map((face) => 6 ** (face - 1)));
    const value =
      known.get(key) ??
      (kept.length === DICE.length
        ? greatest(kept)
        : sum(FACES.map((face) => promise([...kept, face]))));
    known.set(key, value);
    return value;
  };
}

/** What an entry in this column is worth now, against leaving its box for later. */
function gains(written: Boxes): (entry: Entry) => number {
  const missing = BONUS_FROM - sumOf(written, UPPER);
  const openFaces = sum(UPPER.filter((box) => !(box in written)).map(faceOf));
  return ({ box, points, extra }) => {
    const face = faceOf(box);
    const hoped = face ? hope(missing - points, openFaces - face) - hope(missing, openFaces) : 0;
    return 10 * (points + extra) - LATER[box] + hoped;
  };
}

/** What a column's bonus is worth, by how likely it still is. */
function hope(missing: number, openFaces: number): number {
  if (missing <= 0) return SURE;
  if (missing > DICE.length * openFaces) return 0;
  return Math.max(0, Math.min(SURE, SURE / 2 + HOPE_A_POINT * (3 * openFaces - missing)));
}
