// Why this player can't do something just now, in words. Null means that they can.
import { language } from '../../../lib/language.svelte';
import { samePlace } from '../boxes';
import * as refusals from '../twin/refusals';
import { BOXES } from '../twin/scoring';
import { isTogether, type MatchState, type Place } from '../types';
import { isNext } from './narrate';
import { t } from './texts';

const words = (refusal: refusals.Refusal): string => refusal.text[language.current];

function whyNotOnTurn(state: MatchState): string | null {
  if (state.you === null) return t.watching;
  if (state.turn !== null) return null;
  return isTogether(state) ? t.haveWritten : words(refusals.NOT_YOUR_TURN);
}

interface Moment {
  /** The reason while the line is down. */
  offline: string | null;
  sending: boolean;
  /** The last move is still being shown. */
  showing: boolean;
}

/** What stands in the way of every move. The reasons below count only without one. */
export function whyNoMove(state: MatchState, { offline, sending, showing }: Moment): string | null {
  const wait = sending ? t.stillSending : showing ? t.stillShowing : null;
  return whyNotOnTurn(state) ?? offline ?? wait;
}

export function whyNoThrow({ match }: MatchState, kept: boolean[]): string | null {
  if (!match.throws_left) return words(refusals.NO_THROWS_LEFT);
  return kept.includes(false) ? null : words(refusals.ALL_KEPT);
}

export function whyNoKeep({ match }: MatchState): string | null {
  if (!match.dice.length) return words(refusals.THROW_FIRST);
  return match.throws_left ? null : words(refusals.NO_THROWS_LEFT);
}

/** The page works a hint out itself, so it needs no line. */
export function whyNoHint(state: MatchState): string | null {
  const { dice, options } = state.match;
  const early = dice.length ? t.stillShowing : words(refusals.THROW_FIRST);
  return whyNotOnTurn(state) ?? (options.length ? null : early);
}

/** The empty boxes of the columns in play that the rules keep these dice out of. */
export function barred({ match, table }: MatchState): { places: Place[]; why: string } {
  const rule = table.settings.variant === 'basic' ? refusals.MUST_FIT : refusals.JOKER_ORDER;
  const columns = match.options.length ? match.blocks[match.seat ?? 0].columns : [];
  const places = columns
    .flatMap(({ boxes }, column) =>
      BOXES.filter((box) => !(box in boxes)).map((box) => ({ column, box })),
    )
    .filter(({ column }) => column === (match.column ?? column))
    .filter((place) => !match.options.some((option) => samePlace(option, place)));
  return { places, why: words(rule) };
}

/** The line above the buttons, for a player who has to wait. */
export function promptWhileWaiting(state: MatchState): string | null {
  if (!isTogether(state)) return isNext(state) ? t.next : null;
  return state.table.settings.same_dice ? t.diceHidden : t.tapToWatch;
}

/** The same for one who may move. */
export function promptFor(state: MatchState, kept: boolean[], blockShows: boolean): string | null {
  const { throws_left } = state.match;
  if (throws_left && !kept.includes(false)) return t.allKept;
  if (blockShows && barred(state).places.length)
    return state.table.settings.variant === 'basic' ? t.mustFit : t.jokerOrder;
  return throws_left ? null : t.chooseHint;
}
