<script lang="ts">
  import type { Component } from 'svelte';
  import { noteMissing } from './Missing.svelte';

  let { promise, props }: { promise: Promise<Component>; props: object } = $props();

  $effect(() => void promise.catch(noteMissing));
</script>

<!-- Takes no room while it waits, as it may stand for a sheet or a small part of a screen. -->
{#await promise.catch(() => null) then Arrived}
  <Arrived {...props} />
{/await}
