<script lang="ts">
  import Confirm from '../../ui/Confirm.svelte';
  import type { Link } from '../../net/link';
  import { send, whyOffline } from '../core/send';
  import { t } from './texts';

  /** `canBegin` is false for a season that is over, or has no match yet. */
  let { link, canBegin }: { link: Link; canBegin: boolean } = $props();

  const playing = $derived(link.state.table.phase === 'playing');
  let asking = $state<'begin' | 'remove' | null>(null);
</script>

<h3>{t.hosting}</h3>
{#if canBegin && playing}
  <p>{t.between}</p>
{:else if canBegin}
  <button class="button" onclick={() => (asking = 'begin')}>{t.begin}</button>
{/if}
<button class="button remove" onclick={() => (asking = 'remove')}>{t.remove}</button>

{#if asking}
  {const type = $derived(asking === 'begin' ? 'new_season' : 'delete_table')}
  <Confirm
    title="{t[asking]}?"
    text={t[`${asking}Text`]}
    action={t[`${asking}Action`]}
    danger={type === 'delete_table'}
    barred={whyOffline(link)}
    onconfirm={() => send(link, { type })}
    onclose={() => (asking = null)}
  />
{/if}

<style>
  p {
    color: var(--text-soft);
  }
  .remove {
    color: var(--bad);
  }
</style>
