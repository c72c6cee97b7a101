// Cards that the page plays for the player: one picked ahead of turn, or the only legal one.
import type { MatchState } from '../../types';
import { premoveObjection } from '../narrate';
import { soleCard } from '../preferences.svelte';

function legalCards({ match }: MatchState): string[] {
  return match.legal.flatMap((move) => ('card' in move ? move.card : []));
}

export class Premove {
  #pick = $state.raw<{ card: string; round: number; held: number } | null>(null);
  /** The turn that has had its one try, and whether a move went out for it. */
  #tried = $state.raw<{ turn: MatchState['turn']; sent: boolean } | null>(null);

  pick({ match }: MatchState, card: string | null): void {
    this.#pick = card === null ? null : { card, round: match.round, held: match.hand.length };
  }

  /** A pick is for the very next card: it lapses once the hand has changed, and with a pause. */
  #standing({ match, table }: MatchState): string | null {
    const pick = this.#pick;
    if (!pick || table.paused || pick.round !== match.round) return null;
    return pick.held === match.hand.length && match.hand.includes(pick.card) ? pick.card : null;
  }

  /** The picked card, for as long as it can still be legal. */
  picked(state: MatchState): string | null {
    return this.ruledOut(state) === null ? this.#standing(state) : null;
  }

  /** Why the pick has fallen, if the trick on the table now rules it out. */
  ruledOut(state: MatchState): string | null {
    const card = this.#standing(state);
    return card === null ? null : premoveObjection(state, card);
  }

  /** The card to play at the turn that `state` asks for. */
  due(state: MatchState): string | null {
    if (state.turn === null || state.turn === this.#tried?.turn || state.table.paused) return null;
    const legal = legalCards(state);
    return this.picked(state) ?? (soleCard.value && legal.length === 1 ? legal[0] : null);
  }

  /** Whether the turn passes without the player. */
  covers(state: MatchState): boolean {
    if (this.#tried?.turn === state.turn) return this.#tried.sent;
    return this.due(state) !== null;
  }

  /** Call when playing the card that is due. */
  spend({ turn }: MatchState): void {
    this.#tried = { turn, sent: true };
    this.#pick = null;
  }

  /** The server refused the move, so the turn is the player's again. */
  giveBack(turn: MatchState['turn']): void {
    this.#tried = { turn, sent: false };
  }
}
