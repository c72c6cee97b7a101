import { untrack } from 'svelte';
import type { Result } from '../../wire.gen';
import type { TableState } from '../../net/link';

/** Holds a match's result back until its last move has been seen. */
export class Ending {
  #table: () => TableState['table'];
  #shown = $state<string | null>(null);
  #bygone: string | null = null;

  constructor(table: () => TableState['table']) {
    this.#table = table;
    // A match that was over on arrival has no last move to show.
    const { phase, match_id } = untrack(table);
    if (phase === 'finished') this.#shown = this.#bygone = match_id;
  }

  get result(): Result | null {
    const { match_id, result } = this.#table();
    return this.#shown === match_id || result?.cut_short ? result : null;
  }

  /** The match was over before this page came to the table. */
  get bygone(): boolean {
    return this.#bygone === this.#table().match_id;
  }

  shown(): void {
    this.#shown = this.#table().match_id;
  }
}
