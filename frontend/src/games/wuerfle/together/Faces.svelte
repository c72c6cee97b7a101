<!-- Dice from low to high, a letter high each. -->
<script lang="ts">
  import Die from '../../../kits/dice/Die.svelte';

  let { faces, label }: { faces: number[]; label?: string } = $props();

  const sorted = $derived([...faces].sort());
</script>

<span role="img" aria-label={label ?? sorted.join(', ')}>
  {#each sorted as face, index (index)}<Die {face} size={20} />{:else}–{/each}
</span>

<style>
  span {
    display: flex;
    flex: none;
    gap: 0.1em;
    align-items: center;
  }
  /* Over the die's own size in px. */
  span > :global(svg) {
    width: 1em;
    height: 1em;
    font-size: inherit !important;
  }
</style>
