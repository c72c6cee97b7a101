<script lang="ts" module>
  import { lazy } from '../../ui/lazy/lazy';

  const Arena = lazy(() => import('./together/Arena.svelte'));
  const InOrder = lazy(() => import('./big/InOrder.svelte'));
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { noticeTakingBack } from './play/event-texts';
  import type { WuerfleLink } from './types';

  let { link, onshown }: { link: WuerfleLink; onshown: () => void } = $props();

  onMount(() => noticeTakingBack(link));
</script>

{#if link.state.table.settings.turns === 'together'}
  <Arena {link} {onshown} />
{:else}
  <InOrder {link} {onshown} />
{/if}
