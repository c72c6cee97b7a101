<script lang="ts">
  import OneGroup from './groups/OneGroup.svelte';
  import Course from './pad/Course.svelte';
  import type { MatchState } from './types';

  let { state, big = false }: { state: MatchState; big?: boolean } = $props();
</script>

<OneGroup final={state}>
  {#snippet children(final)}<Course state={final} {big} />{/snippet}
</OneGroup>
