import type { Problem, Season } from '../../wire.gen';
import type { Link } from '../../net/link';
import { fetchSeason } from './fetch';

/** The server adds up the dice of a long season from before an upgrade bit by bit. */
const REST_AFTER_MS = 5000;

/** A season's standings, fetched again whenever they may have changed. Make it in a component. */
export class Feed {
  /** The last that arrived; it stays while the next is on its way. */
  season = $state.raw<Season | null>(null);
  problem = $state.raw<Problem | null>(null);
  #tries = $state(0);

  /** Without a `number` it follows the current season. */
  constructor(link: () => Link, number: () => number | null = () => null) {
    const table = $derived(link().state.table);
    const code = $derived(table.code);
    const wanted = $derived(number() ?? table.season);
    const names = $derived([...table.seats, ...table.watchers].map((p) => [p.name, p.seal]));
    const version = $derived(
      link().online &&
        JSON.stringify([table.finished_matches, table.season, table.revision, names]),
    );
    $effect(() => {
      // Not in `version`: directly in a constructor, Svelte reads a private field untracked.
      void this.#tries;
      if (!version) return;
      let current = true;
      let timer: ReturnType<typeof setTimeout>;
      void fetchSeason(code, wanted).then(({ value, problem }) => {
        if (!current) return;
        this.season = value ?? (this.season?.season === wanted ? this.season : null);
        this.problem = problem;
        if (value?.unreckoned) timer = setTimeout(() => this.retry(), REST_AFTER_MS);
      });
      return () => {
        current = false;
        clearTimeout(timer);
      };
    });
  }

  retry(): void {
    this.#tries += 1;
  }
}
