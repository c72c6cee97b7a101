<!-- What goes on beside any table's screens, and is no part of first showing them. -->
<script lang="ts">
  import Attention from '../attention/Attention.svelte';
  import { settleZone } from '../owner/zone.svelte';
  import { keepRecord } from '../record/keep.svelte';
  import type { Link, TableState } from '../../net/link';
  import Requests from '../people/seats/Requests.svelte';

  /** `first` is the state that the page came to the table with. */
  let { link, first }: { link: Link; first: TableState } = $props();

  keepRecord(() => link);
  settleZone(() => link);
</script>

<Attention {link} />
<Requests {link} {first} />
