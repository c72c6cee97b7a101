<script lang="ts">
  import type { Link } from '../../net/link';
  import Confirm from '../../ui/Confirm.svelte';
  import { dead } from '../../ui/dead';
  import { send, whyOffline } from '../core/send';
  import { t } from './texts';

  let { link }: { link: Link } = $props();

  let asking = $state(false);
</script>

<h3>{t.hosting}</h3>
<button
  class="button"
  onclick={() => (asking = true)}
  {@attach dead(link.state.table.phase === 'playing' && t.between)}
>
  {t.begin}
</button>

{#if asking}
  <Confirm
    title="{t.begin}?"
    text={t.beginText}
    action={t.beginAction}
    barred={whyOffline(link)}
    onconfirm={() => send(link, { type: 'new_season' })}
    onclose={() => (asking = false)}
  />
{/if}
