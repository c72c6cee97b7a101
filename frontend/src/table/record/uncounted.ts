// Why a finished match, or a part of it, is missing from the record.
import { texts } from '../../lib/language.svelte';
import type { TableState } from '../../net/link';
import type { GameRecord } from '../core/game';
import { keyOf, scoreOf, wasStoodIn } from './count';
import { record } from './store';
import { witnessed } from './witness';

export const t = texts({
  en: {
    cutShort: 'This match was ended early, so it doesn’t count for your record.',
    stoodIn: 'A stand-in made most of your moves, so this match doesn’t count for your record.',
    latecomer: 'You took over from a bot, so this match doesn’t count for your record.',
    elsewhere:
      'This device didn’t see the match being played, so it counts on the one you played on.',
    claim: 'It’s missing there: count it here',
  },
  de: {
    cutShort: 'Die Partie wurde abgebrochen und zählt deshalb nicht für deine Bilanz.',
    stoodIn:
      'Die meisten Züge hat deine Vertretung gemacht, deshalb zählt die Partie nicht für deine Bilanz.',
    latecomer: 'Du hast für einen Bot übernommen, deshalb zählt die Partie nicht für deine Bilanz.',
    elsewhere:
      'Dieses Gerät war bei der Partie nicht dabei. Sie zählt auf dem, mit dem du gespielt hast.',
    claim: 'Dort fehlt sie: hier zählen',
  },
});

/** Null if there is nothing to explain. `claimable` if the player may have it counted. Reactive. */
export function whyUncounted(
  rules: GameRecord,
  state: TableState,
): { text: string; claimable?: boolean } | null {
  const { result, seats, game, match_id } = state.table;
  if (!result || state.you === null) return null;
  if (result.cut_short) return { text: t.cutShort };
  // The headline says that a match was just for fun.
  if (!result.counts) return null;
  if (seats[state.you].latecomer) return { text: t.latecomer };
  if (wasStoodIn(state)) return { text: t.stoodIn };
  if (scoreOf(rules, state) && !record.has(match_id) && !witnessed(state))
    return { text: t.elsewhere, claimable: !record.lists(game, keyOf(state) ?? '') };
  const text = rules.whyNot?.(state, state.you);
  return text ? { text } : null;
}
