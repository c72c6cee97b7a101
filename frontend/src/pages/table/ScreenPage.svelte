<script lang="ts">
  // Never sends a token, even if this browser holds one: the whole room sees this page.
  import { untrack } from 'svelte';
  import BigFrame from '../../table/big/BigFrame.svelte';
  import Connected, { connect } from './Connected.svelte';

  let { code }: { code: string } = $props();
  const link = untrack(() => connect(code, null));
</script>

<svelte:head><title>{code} · Tischle</title></svelte:head>

<Connected {link} {code}>
  {#snippet children(game, screens)}<BigFrame {link} {game} {screens} />{/snippet}
</Connected>
