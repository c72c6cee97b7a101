import { promises } from '../twin/master/bot';
import type { Table } from '../twin/master/evaluate';
import { playsForTheWin } from '../twin/master/last-round';
import type { Match } from '../twin/rules';
import type { Choice } from './types';

/** Whether this is a match's last round, and no other choice wins it more often. */
export function isBestForTheWin(table: Table, match: Match, choice: Choice): boolean {
  if (!playsForTheWin(match)) return false;
  // One box is left, so to write is to keep all five.
  const kept = String(choice.kind === 'keep' ? choice.faces : [...match.dice].sort());
  const keeps = promises(table, match);
  const most = Math.max(...keeps.map(({ worth }) => worth));
  return keeps.some(({ faces, worth }) => worth === most && String(faces) === kept);
}
