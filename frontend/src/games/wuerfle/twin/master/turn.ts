// The best play of one turn, given what it is worth to end on each roll. The twin of master/turn.py.
// Nothing here divides: an average is left as a sum over 7776 outcomes, so whole numbers stay whole.
import { FACES, type Dice } from '../scoring';

/** One number for each roll, or for each keep of one size. */
export type Worths = readonly number[];

export const THROWS = 3;
export const OUTCOMES = 6 ** 5;
const ALL = 5;

/** By size, every keep with its faces rising. */
const KEEPS: Dice[][] = [[[]]];
for (let size = 0; size < ALL; size++) {
  const longer = (kept: Dice) => FACES.slice((kept.at(-1) ?? 1) - 1).map((face) => [...kept, face]);
  KEEPS.push(KEEPS[size].flatMap(longer));
}
export const ROLLS = KEEPS[ALL];

const ROWS = new Map(KEEPS.flatMap((keeps) => keeps.map((kept, row) => [String(kept), row])));
const rowOf = (faces: Dice) => ROWS.get(String([...faces].sort())) as number;

// By size: the rows of each keep with one die more, and with one die fewer.
const MORE = KEEPS.slice(0, ALL).map((keeps) =>
  keeps.map((kept) => FACES.map((face) => rowOf([...kept, face]))),
);
const FEWER = KEEPS.map((keeps) =>
  keeps.map((kept) => kept.map((_, out) => rowOf(kept.filter((_, die) => die !== out)))),
);

/** By size, each keep's worth times `OUTCOMES ** throwsLeft`. To keep five is to write now. */
function keepWorths(written: Worths, throwsLeft: number): Worths[] {
  let worths = beforeAThrow(written);
  for (let throws = 2; throws <= throwsLeft; throws++) {
    worths = beforeAThrow(bestKeeps(worths));
    worths[ALL] = written.map((worth) => worth * OUTCOMES ** throws);
  }
  if (!throwsLeft) worths[ALL] = written;
  return worths;
}

/** The worth of a turn not yet begun, times `OUTCOMES ** THROWS`. */
export const wholeTurn = (written: Worths): number => keepWorths(written, THROWS)[0][0];

/** Every distinct way to keep some of these dice, from none to all, with its `keepWorths`. */
export function worthsOfKeeps(dice: Dice, written: Worths, throwsLeft: number) {
  const worths = keepWorths(written, throwsLeft);
  const keeps = [...dice]
    .sort()
    .reduce<Dice[]>((all, face) => [...all, ...all.map((kept) => [...kept, face])], [[]]);
  const distinct = new Map(keeps.map((faces) => [String(faces), faces]));
  return [...distinct.values()].map((faces) => ({
    faces,
    worth: worths[faces.length][rowOf(faces)],
  }));
}

function beforeAThrow(rolled: Worths): Worths[] {
  const sums = [rolled];
  for (let size = ALL - 1; size >= 0; size--) {
    const [longer] = sums;
    sums.unshift(MORE[size].map((rows) => rows.reduce((total, row) => total + longer[row], 0)));
  }
  return sums.map((totals, size) => totals.map((total) => total * 6 ** size));
}

/** For each roll, the worth of the best keep within it. */
function bestKeeps(worths: Worths[]): Worths {
  return worths.reduce((shorter, own, size) =>
    own.map((worth, row) => Math.max(worth, ...FEWER[size][row].map((less) => shorter[less]))),
  );
}
