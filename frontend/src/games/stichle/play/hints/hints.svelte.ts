// A bot's advice for the turn, forgotten with it.
import type { Advice } from '../../../../net/link';
import { rankNames } from '../../../../table/core/roles';
import type { StichleMove } from '../../../../wire.gen';
import { cardName, elementName } from '../../deck/names';
import type { MatchState, StichleLink } from '../../types';
import { t } from '../texts';

export interface Hint {
  /** Null if none was to be had. */
  advice: Advice<StichleMove> | null;
  turn: MatchState['turn'];
}

export class Hints {
  asking = $state(false);
  #latest = $state.raw<Hint | null>(null);
  #link: Pick<StichleLink, 'advise'>;

  constructor(link: Pick<StichleLink, 'advise'>) {
    this.#link = link;
  }

  of(turn: Hint['turn']): Hint | null {
    return this.#latest?.turn === turn ? this.#latest : null;
  }

  /**
   * Asked again, the master might waver between two equal moves, so its first answer stands. The
   * journeyman's does not: by now the master may be free.
   */
  async ask(turn: Hint['turn']): Promise<void> {
    if (this.asking) return;
    this.asking = true;
    const known = this.of(turn)?.advice ?? null;
    const advice = known?.rank === 'master' ? known : ((await this.#link.advise?.()) ?? known);
    this.#latest = { advice, turn };
    this.asking = false;
  }
}

export function inWords({ advice }: Hint): string {
  if (!advice) return t.noHint;
  const [rank, move] = [rankNames[advice.rank], advice.move];
  if (move.kind === 'play') return t.hintCard(rank, cardName(move.card, move.as));
  if (move.kind === 'bid') return t.hintBid(rank, move.tricks);
  return t.hintTrump(rank, elementName(move.element));
}
