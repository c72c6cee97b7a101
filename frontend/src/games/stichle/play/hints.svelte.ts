// The master's move, asked for once a turn and forgotten with it.
import type { StichleMove } from '../../../wire.gen';
import { cardName, elementName } from '../deck/names';
import type { MatchState, StichleLink } from '../types';
import { t } from './texts';

export interface Hint {
  /** Null if none was to be had. */
  move: StichleMove | null;
  turn: MatchState['turn'];
}

export class Hints {
  asking = $state(false);
  #latest = $state.raw<Hint | null>(null);
  #link: Pick<StichleLink, 'hint'>;

  constructor(link: Pick<StichleLink, 'hint'>) {
    this.#link = link;
  }

  of(turn: Hint['turn']): Hint | null {
    return this.#latest?.turn === turn ? this.#latest : null;
  }

  /** Asked again, the master might waver between two equal moves, so its first answer stands. */
  async ask(turn: Hint['turn']): Promise<void> {
    if (this.asking) return;
    this.asking = true;
    const move = this.of(turn)?.move ?? (await this.#link.hint?.()) ?? null;
    this.#latest = { move, turn };
    this.asking = false;
  }
}

export function inWords({ move }: Hint): string {
  if (!move) return t.noHint;
  if (move.kind === 'play') return t.hintCard(cardName(move.card));
  return move.kind === 'bid' ? t.hintBid(move.tricks) : t.hintTrump(elementName(move.element));
}
