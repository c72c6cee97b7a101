<script lang="ts">
  import Groups from './groups/Groups.svelte';
  import OneTable from './play/OneTable.svelte';
  import { groupsOf } from './groups/in-group';
  import type { StichleLink } from './types';

  let { link, onshown }: { link: StichleLink; onshown: () => void } = $props();
</script>

{#if groupsOf(link.state).length}
  <Groups {link} {onshown} />
{:else}
  <OneTable {link} {onshown} />
{/if}
