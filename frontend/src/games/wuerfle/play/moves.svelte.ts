// This player's moves on their way to the table.
import type { Flick, Option, Problem, WuerfleMove } from '../../../wire.gen';
import type { WuerfleLink } from '../types';

export class Moves {
  /** The keeps as tapped, until the table has confirmed or refused them. */
  wanted = $state.raw<boolean[] | null>(null);
  /** A throw or an entry is on its way; nothing else is taken meanwhile. */
  sending = $state(false);
  /** The entry that is on its way. */
  writing = $state.raw<Option | null>(null);

  #link: Pick<WuerfleLink, 'move'>;
  #onproblem: (problem: Problem) => void;
  #keeping: Promise<Problem | null> | null = null;

  constructor(link: Pick<WuerfleLink, 'move'>, onproblem: (problem: Problem) => void) {
    this.#link = link;
    this.#onproblem = onproblem;
  }

  /** Keeps or frees a die. `kept` is what the table last said. */
  toggle(die: number, kept: boolean[]): void {
    if (this.sending) return;
    this.wanted = (this.wanted ?? kept).map((keep, each) => (each === die ? !keep : keep));
    this.#keeping ??= this.#sendKeeps();
  }

  /** Resolves with whether the throw was made. */
  throw(flick?: Flick): Promise<boolean> {
    return this.#send({ kind: 'throw', flick });
  }

  async write(option: Option): Promise<void> {
    if (this.sending) return;
    this.writing = option;
    await this.#send({ kind: 'write', column: option.column, box: option.box });
    this.writing = null;
  }

  /** Each move uses up the turn token, so taps made while one is out go as one more move. */
  async #sendKeeps(): Promise<Problem | null> {
    let sent: boolean[] | null = null;
    let problem: Problem | null = null;
    while (!problem && this.wanted && this.wanted !== sent) {
      sent = this.wanted;
      problem = await this.#link.move({ kind: 'keep', kept: sent });
    }
    this.wanted = null;
    this.#keeping = null;
    if (problem) this.#onproblem(problem);
    return problem;
  }

  async #send(move: WuerfleMove): Promise<boolean> {
    if (this.sending) return false;
    this.sending = true;
    try {
      // After a refused keep, a throw would take dice that the player meant to hold.
      if (this.#keeping && (await this.#keeping)) return false;
      const problem = await this.#link.move(move);
      if (problem) this.#onproblem(problem);
      return !problem;
    } finally {
      this.sending = false;
    }
  }
}
