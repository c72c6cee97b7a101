import type { Link } from '../../net/link';
import { request } from '../../net/rest';
import type { Problem, Today } from '../../wire.gen';

/** The server's clock may be a little behind what the page takes it for. */
const AFTER_MIDNIGHT_MS = 1500;

/** Today's game as this member may know it, kept up to date. Make it in a component. */
export class Day {
  /** The last that arrived; it stays while the next is on its way. */
  today = $state.raw<Today | null>(null);
  problem = $state.raw<Problem | null>(null);
  #tries = $state(0);

  /** Without `everyStart` it asks only when someone is done, which halves a lobby's requests. */
  constructor(link: () => Link, { everyStart = false } = {}) {
    const { code, today, revision } = $derived(link().state.table);
    const version = $derived(
      link().online &&
        [today?.day, today?.game, today?.done, everyStart && today?.playing, revision].join(),
    );
    $effect(() => {
      void this.#tries;
      if (!version) return;
      let current = true;
      let midnight: ReturnType<typeof setTimeout>;
      void request<Today>(`tables/${code}/today`).then(({ value, problem }) => {
        if (!current) return;
        this.today = value ?? this.today;
        this.problem = problem;
        if (!value) return;
        // A table at which nobody has played sends no state when its day ends.
        const left = Math.max(0, value.closes_at - link().now());
        midnight = setTimeout(() => this.retry(), 1000 * left + AFTER_MIDNIGHT_MS);
      });
      return () => {
        current = false;
        clearTimeout(midnight);
      };
    });
  }

  retry(): void {
    this.#tries += 1;
  }
}
