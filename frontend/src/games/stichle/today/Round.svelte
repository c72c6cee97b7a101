<!-- How one deal of today's game ended for someone: a mark for each trick bid or taken. -->
<script lang="ts">
  import { texts } from '../../../lib/language.svelte';

  let { detail }: { detail: { bid: number; tricks: number } } = $props();

  const t = texts({
    en: { told: (bid: number, tricks: number) => `Bid ${bid}, took ${tricks}` },
    de: { told: (bid, tricks) => `${bid} angesagt, ${tricks} gemacht` },
  });

  const { bid, tricks } = $derived(detail);
</script>

{#if bid || tricks}
  <span aria-hidden="true">
    {#each { length: Math.max(bid, tricks) }, at}
      <i class={{ missed: at >= tricks, over: at >= bid }}></i>
    {/each}
  </span>
{/if}
{t.told(bid, tricks)}

<style>
  span {
    display: flex;
    gap: 3px;
  }
  i {
    width: 11px;
    height: 16px;
    border: 1.5px solid var(--pen);
    border-radius: 2px;
    background: var(--pen);
  }
  .missed {
    border: 1.5px dashed var(--red-ink);
    background: none;
  }
  .over {
    border-color: var(--red-ink);
    background: var(--red-ink);
  }
</style>
