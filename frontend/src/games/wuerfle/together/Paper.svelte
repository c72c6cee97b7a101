<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, aside, children }: { title: string; aside?: string; children: Snippet } = $props();
</script>

<section>
  <header>
    <h3>{title}</h3>
    {#if aside}<span>{aside}</span>{/if}
  </header>
  {@render children()}
</section>

<style>
  section {
    padding: 0.45em 0.6em;
    border-radius: 0.5em;
    background: var(--paper);
    box-shadow: var(--shadow);
    color: var(--ink);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5em;
    align-items: baseline;
    justify-content: space-between;
    padding: 0 0.3em 0.3em;
  }
  h3 {
    flex: 1 1 8em;
    min-width: 0;
    color: var(--pen);
    font: 700 1.35em / 1 var(--font-hand);
  }
  span {
    color: var(--ink-soft);
    font-size: 0.75em;
  }
</style>
