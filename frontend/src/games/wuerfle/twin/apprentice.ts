// The apprentice keeps the commonest face that it still needs, and writes the most points.
import { FIXED_POINTS, UPPER } from '../boxes';
import { best, type Player } from './player';
import { openColumns, options } from './rules';
import { countOf } from './scoring';

export const apprentice: Player = {
  keep(match) {
    const { dice } = match;
    if (options(match).some(({ box, points }) => points && box in FIXED_POINTS)) return dice;
    const columns = [...openColumns(match).values()];
    const needed = (face: number) => columns.some((written) => !(UPPER[face - 1] in written));
    const liked = best(dice, (face) => [Number(needed(face)), countOf(dice, face), face]);
    return dice.filter((face) => face === liked);
  },

  write: (match) => best(options(match), ({ points, extra }) => [points + extra]),
};
