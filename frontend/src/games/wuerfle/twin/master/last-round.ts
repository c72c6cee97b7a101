// What each roll is worth in a match's last round, where only the win counts.
// The twin of master/last_round.py, which explains the model.
import { awaited, totals, type Match } from '../rules';
import { BOXES } from '../scoring';
import { choices } from './outlook';
import { enter, stateOf } from './states';
import { OUTCOMES, ROLLS, THROWS, wholeTurn, type Worths } from './turn';

/** A sure win, in points. */
export const SURE = 2 ** 26;
/** Divides both `SURE` and 2 × 7776³. */
const COMMON = 2 ** 16;

export function playsForTheWin({ blocks, turns_done }: Match): boolean {
  const lastRound = BOXES.length * blocks[0].length - 1;
  return blocks.length > 1 && Math.floor(turns_done / blocks.length) === lastRound;
}

/** For each roll, the chance to win out of `SURE`, plus its points to settle equal chances. */
export function chancesOfRolls(match: Match): Worths {
  const [seat] = awaited(match);
  const standing = totals(match);
  const earns = standing.map((_, each) => earned(match, each));
  const chanceWith = (score: number) =>
    standing.reduce((chance, total, rival) => {
      if (rival === seat) return chance;
      const lead = standing[seat] + score - total;
      return Math.floor((chance * chanceToHold(lead, earns[rival])) / SURE);
    }, SURE);
  const chances = new Map([...new Set(earns[seat])].map((score) => [score, chanceWith(score)]));
  return earns[seat].map((score) => (chances.get(score) as number) + score);
}

/** What each roll earns in a seat's last box; nothing if that is written. */
function earned({ blocks, variant }: Match, seat: number): Worths {
  const sheet = blocks[seat].find(({ boxes }) => Object.keys(boxes).length < BOXES.length);
  if (!sheet) return ROLLS.map(() => 0);
  const state = stateOf(sheet.boxes);
  return ROLLS.map((_, row) => enter(state, choices(variant, sheet.boxes, row)[0]).earned);
}

/** The chance out of `SURE` that a lead survives the rival's best try. */
function chanceToHold(lead: number, rivalEarns: Worths): number {
  const halvesLost = rivalEarns.map((score) => 1 + Math.sign(score - lead));
  const allHalves = 2 * OUTCOMES ** THROWS;
  const held = allHalves - wholeTurn(halvesLost);
  return Math.floor((held * (SURE / COMMON)) / (allHalves / COMMON));
}
