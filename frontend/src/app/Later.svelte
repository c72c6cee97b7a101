<script lang="ts">
  import type { Component } from 'svelte';
  import Loaded from '../ui/Loaded.svelte';

  let { promise, props }: { promise: Promise<Component>; props: object } = $props();
</script>

<!-- Takes no room while it waits, as it may stand for a sheet or a small part of a screen. -->
{#await promise then Arrived}
  <Arrived {...props} />
{:catch}
  <Loaded {promise} />
{/await}
