<script lang="ts">
  import BigGroups from './groups/BigGroups.svelte';
  import { groupsOf } from './groups/in-group';
  import Oval from './play/Oval.svelte';
  import type { StichleLink } from './types';

  let { link, onshown }: { link: StichleLink; onshown: () => void } = $props();
</script>

{#if groupsOf(link.state).length}
  <BigGroups {link} {onshown} />
{:else}
  <Oval {link} {onshown} />
{/if}
