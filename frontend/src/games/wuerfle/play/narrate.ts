// What a screen reader is told on top of the throws and entries.

import { isTogether, type MatchState } from '../types';
import { t } from './texts';

export function keeping(dice: number[], kept: boolean[]): string {
  return t.keeping(dice.filter((_, die) => kept[die]).join(', '));
}

/** Rounds count on through all games, as they do everywhere else. */
export function progressOf({ match: { column, round, rounds }, table }: MatchState): string {
  const { games } = table.settings;
  if (column === null || games === 1) return t.round(round, rounds);
  return `${t.game(column + 1, games)} · ${t.round(round, rounds)}`;
}

export const stillPlaying = ({ table }: MatchState): string =>
  t.stillPlaying(table.seats.filter((seat) => seat.awaited).length);

/** Where seats take turns: whether this player's is the one after this. */
export function isNext(state: MatchState): boolean {
  const { seat, round, rounds, blocks } = state.match;
  if (seat === null || seat === state.you || isTogether(state)) return false;
  const opener = (round: number) => Math.floor(((round - 1) * blocks[0].columns.length) / rounds);
  const next = (seat + 1) % blocks.length;
  if (next !== opener(round) % blocks.length) return next === state.you;
  const last = state.table.last_round ?? rounds;
  return round < last && opener(round + 1) % blocks.length === state.you;
}

/** All that a glance at the table shows. */
export function standing(state: MatchState, kept: boolean[]): string {
  const { match, table, you } = state;
  const { seat, dice } = match;
  if (seat === null) return table.phase === 'playing' ? stillPlaying(state) : t.over;
  return [
    `${t.round(match.round, match.rounds)}.`,
    `${seat === you ? t.yourTurn : t.turnOf(table.seats[seat].name)},`,
    `${t.throwsLeft(match.throws_left)}.`,
    ...(dice.length ? [t.dice(dice.join(', ')), keeping(dice, kept)] : []),
    `${table.seats.map(({ name }, each) => `${name} ${match.totals[each]}`).join(', ')}.`,
  ].join(' ');
}
