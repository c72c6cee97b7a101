import type { Link } from '../../net/link';
import { games } from '../core/catalog';
import { enterState } from './count';
import { recordRules } from './rules.svelte';

/** Enters the link's matches in the device's record. Call it in a component. */
export function keepRecord(link: () => Link): void {
  const game = $derived(link().state.table.game);
  // Should it fail, a finished match is counted at the next load.
  const counting = $derived(games[game]?.loadRecord?.().catch(() => null));

  $effect(() => {
    const name = game;
    void counting?.then((rules) => rules && recordRules.set(name, rules));
  });

  $effect(() => {
    const { state } = link();
    void counting?.then((rules) => state.match && rules && enterState(rules, state));
  });
}
