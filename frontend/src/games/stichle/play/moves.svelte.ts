// A move shows at once, and is taken back if the server refuses it.
import type { Problem, StichleMove } from '../../../wire.gen';
import type { MatchState, StichleLink } from '../types';
import { withMove } from './between';

export class Moves {
  #made = $state.raw<{ move: StichleMove; turn: MatchState['turn'] } | null>(null);
  /** The move that the server has not answered yet. */
  sending = $state.raw<StichleMove | null>(null);
  #link: Pick<StichleLink, 'state' | 'move'>;

  constructor(link: Pick<StichleLink, 'state' | 'move'>) {
    this.#link = link;
  }

  /** `shown`, with this player's move in it for as long as it still shows that move's turn. */
  over(shown: MatchState): MatchState {
    const made = this.#made;
    if (!made || shown.you === null || made.turn !== shown.turn) return shown;
    return withMove(shown, shown.you, made.move);
  }

  /** Whether `shown` asks for a move that the server still waits for. */
  open(shown: MatchState): boolean {
    const { turn } = shown;
    return turn !== null && turn === this.#link.state.turn && turn !== this.#made?.turn;
  }

  async make(shown: MatchState, move: StichleMove): Promise<Problem | null> {
    if (!this.open(shown)) return null;
    const made = (this.#made = { move, turn: shown.turn });
    this.sending = move;
    const problem = await this.#link.move(move);
    if (this.sending === move) this.sending = null;
    if (problem && this.#made === made) this.#made = null;
    return problem;
  }
}
