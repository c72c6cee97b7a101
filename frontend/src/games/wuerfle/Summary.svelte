<!-- Everyone's blocks: side by side on one sheet after one game, else a sheet for each player. -->
<script lang="ts">
  import Seal from '../../table/Seal.svelte';
  import Block from './block/Block.svelte';
  import Totals from './play/Totals.svelte';
  import type { MatchState } from './types';

  let { state: final, big = false }: { state: MatchState; big?: boolean } = $props();

  const LEAF_MS = 6000;

  const { blocks, totals } = $derived(final.match);
  const seats = $derived(final.table.seats);
  let picked = $state<number | null>(null);
  const owner = $derived(picked ?? final.you ?? 0);

  // Nobody taps a big screen, so it leafs through the blocks by itself.
  $effect(() => {
    if (!big) return;
    const timer = setInterval(() => (picked = (owner + 1) % seats.length), LEAF_MS);
    return () => clearInterval(timer);
  });
</script>

{#if final.table.settings.games === 1 && seats.length > 1}
  <div class={{ big }}>
    <Block title="Würfle" columns={blocks.map((block) => block.columns[0])}>
      {#snippet heading(seat)}
        <span class="player">
          <Seal seal={seats[seat].seal} size={22} />
          <bdi class={{ 'visually-hidden': seats.length > 5 }}>{seats[seat].name}</bdi>
        </span>
      {/snippet}
    </Block>
  </div>
{:else}
  <div class="sheets">
    {#if seats.length > 1}
      <Totals {seats} {totals} open={owner} now={() => final.now} onpick={(s) => (picked = s)} />
    {/if}
    <Block title={seats[owner].name} columns={blocks[owner].columns} grandTotal={totals[owner]} />
  </div>
{/if}

<style>
  .big {
    --block-text: 17px;
    height: 100%;
  }
  .sheets {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .player {
    display: grid;
    gap: 2px;
    justify-items: center;
    padding: 7px 2px 4px;
  }
  bdi {
    max-width: 100%;
    overflow: hidden;
    color: var(--ink);
    font: 600 11px / 1.2 var(--font-text);
    text-overflow: ellipsis;
  }
</style>
