// The master looks over every keep and outcome of the turn, with the table's values at the end.
// All worths are whole numbers below 2⁵³, so no rounding can part it from master/bot.py.
import type { Variant } from '../../types';
import { best, type Player } from '../player';
import { options, type Match } from '../rules';
import { chancesOfRolls, playsForTheWin } from './last-round';
import { gainOfOption, gainsOfRolls } from './outlook';
import { loadTable, type Table } from './tables';
import { worthsOfKeeps } from './turn';

/** What each keep of the dice on the table is worth. With no throw left, only all five count. */
export function promises(table: Table, match: Match) {
  const endings = playsForTheWin(match) ? chancesOfRolls(match) : gainsOfRolls(table, match);
  const keeps = worthsOfKeeps(match.dice, endings, match.throws_left);
  return match.throws_left ? keeps : keeps.slice(-1);
}

export const masterWith = (table: Table): Player => ({
  // Among equals: more dice, then higher faces.
  keep: (match) =>
    best(promises(table, match), ({ faces, worth }) => [worth, faces.length, ...faces]).faces,
  write: (match) => best(options(match), (option) => [gainOfOption(table, match, option)]),
});

/** The master of one variant, or null if its table can't be had now. */
export async function loadMaster(variant: Variant): Promise<Player | null> {
  const table = await loadTable(variant);
  return table && masterWith(table);
}
