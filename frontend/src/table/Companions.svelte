<!-- What goes on beside any table's screens, and is no part of first showing them. -->
<script lang="ts">
  import { later } from '../app/later';
  import Attention from './attention/Attention.svelte';
  import type { Link, TableState } from './link';

  const Requests = later(() => import('./seats/Requests.svelte'));
  // Should it fail, a finished match is counted at the next load.
  const counting = import('../record/count').catch(() => null);

  /** `first` is the state that the page came to the table with. */
  let { link, first }: { link: Link; first: TableState } = $props();

  $effect(() => {
    const { state } = link;
    if (state.match) void counting.then((record) => record?.enterState(state));
  });
</script>

<Attention {link} />
<Requests {link} {first} />
