// The dice bots. They use no randomness, so the same dice always get the same answer.
import type { WuerfleMove, WuerfleSettings } from '../../../wire.gen';
import { apprentice } from './apprentice';
import { journeyman } from './journeyman';
import type { Player } from './player';
import { DICE, loose, type Match } from './rules';
import type { Dice } from './scoring';

export type Rank = WuerfleSettings['bot_rank'];

/**
 * The next move of the seat on turn, at any point of its turn. The match is all a bot knows.
 * The master is fetched later (`loadMaster`), and without it the journeyman answers.
 */
export function decide(match: Match, rank: Rank, master?: Player | null): WuerfleMove {
  if (!match.dice.length) return { kind: 'throw' };
  const player = { apprentice, journeyman, master }[rank] ?? journeyman;
  // The faces to keep never depend on what is kept now, so a keep is always followed by a throw.
  const faces = match.throws_left ? player.keep(match) : match.dice;
  if (faces.length === DICE.length) {
    const { column, box } = player.write(match);
    return { kind: 'write', column, box };
  }
  const kept = diceShowing(match, faces);
  return String(kept) === String(match.kept) ? { kind: 'throw' } : { kind: 'keep', kept };
}

/** Which dice to keep for these faces: those on the rail first, then from the left. */
export function diceShowing(match: Match, faces: Dice): boolean[] {
  const order = [...DICE.filter((die) => match.kept[die]), ...loose(match)];
  const kept = DICE.map(() => false);
  for (const face of faces) {
    kept[order.filter((die) => !kept[die] && match.dice[die] === face)[0]] = true;
  }
  return kept;
}
