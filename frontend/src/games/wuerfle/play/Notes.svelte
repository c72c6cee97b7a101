<!-- What passes over the table: the latest entry, and a cheer. It fills its parent. -->
<script lang="ts">
  import Cheer from './Cheer.svelte';
  import Note from './Note.svelte';
  import type { Show } from './show.svelte';

  let { show, you }: { show: Show; you: number | null } = $props();
</script>

<div>
  {#key show.entry}
    {#if show.entry && (show.entry.written.seat !== you || show.entry.stoodIn)}
      <Note entry={show.entry} />
    {/if}
  {/key}
  {#key show.cheer}
    {#if show.cheer}<Cheer text={show.cheer.text} />{/if}
  {/key}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: end center;
    padding: 0.5em;
  }
</style>
