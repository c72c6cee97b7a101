<!-- What goes on beside any table's screens, and is no part of first showing them. -->
<script lang="ts">
  import { games } from '../core/catalog';
  import Attention from '../attention/Attention.svelte';
  import { enterState } from '../record/count';
  import { recordRules } from '../record/rules.svelte';
  import type { Link, TableState } from '../../net/link';
  import Requests from '../people/seats/Requests.svelte';

  /** `first` is the state that the page came to the table with. */
  let { link, first }: { link: Link; first: TableState } = $props();

  const game = $derived(link.state.table.game);
  // Should it fail, a finished match is counted at the next load.
  const counting = $derived(games[game]?.loadRecord?.().catch(() => null));

  $effect(() => {
    const name = game;
    void counting?.then((rules) => rules && recordRules.set(name, rules));
  });

  $effect(() => {
    const { state } = link;
    void counting?.then((rules) => state.match && rules && enterState(rules, state));
  });
</script>

<Attention {link} />
<Requests {link} {first} />
