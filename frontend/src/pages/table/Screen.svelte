<script lang="ts">
  // Never sends a token, even if this browser holds one: the whole room sees this page.
  import { untrack } from 'svelte';
  import BigFrame from '../../table/big/BigFrame.svelte';
  import { lazy } from '../../ui/lazy/lazy';
  import Connected, { connect } from './Connected.svelte';

  let { code, key }: { code: string; key: string | null } = $props();

  const ShutOut = lazy(() => import('./ShutOut.svelte'));
  const link = untrack(() => connect(code, key));
</script>

{#if link.ready && link.state.outside && !link.refusal}
  <ShutOut {code} renewed={key !== null} />
{:else}
  <Connected {link} {code}>
    {#snippet children(game, screens)}<BigFrame {link} {game} {screens} />{/snippet}
  </Connected>
{/if}
