// What a screen reader is told on top of the throws and entries.

import type { MatchState } from '../types';
import { t } from './texts';

export function keeping(dice: number[], kept: boolean[]): string {
  return t.keeping(dice.filter((_, die) => kept[die]).join(', '));
}

/** All that a glance at the table shows. */
export function standing({ match, table, you }: MatchState, kept: boolean[]): string {
  const { seat, dice } = match;
  if (seat === null) return t.over;
  return [
    `${t.round(match.round, match.rounds)}.`,
    `${seat === you ? t.yourTurn : t.turnOf(table.seats[seat].name)},`,
    `${t.throwsLeft(match.throws_left)}.`,
    ...(dice.length ? [t.dice(dice.join(', ')), keeping(dice, kept)] : []),
    `${table.seats.map(({ name }, each) => `${name} ${match.totals[each]}`).join(', ')}.`,
  ].join(' ');
}
