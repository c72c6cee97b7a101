<!-- Everyone's blocks: side by side on one sheet after one game, else a sheet for each player. -->
<script lang="ts">
  import { places } from '../../lib/places';
  import Name from '../../ui/name/Name.svelte';
  import Seal from '../../ui/seal/Seal.svelte';
  import Block from './block/Block.svelte';
  import Total from './play/Total.svelte';
  import type { MatchState } from './types';

  let { state: final, big = false }: { state: MatchState; big?: boolean } = $props();

  const LEAF_MS = 6000;
  const MOST_SIDE_BY_SIDE = 8;

  const { blocks, totals } = $derived(final.match);
  const seats = $derived(final.table.seats);
  let picked = $state<number | null>(null);
  const owner = $derived(picked ?? final.you ?? 0);

  function centreOwner(row: HTMLElement): void {
    const width = row.scrollWidth / seats.length;
    row.scrollLeft = (owner + 0.5) * width - row.clientWidth / 2;
  }

  // Nobody taps a big screen, so it leafs through the blocks by itself.
  $effect(() => {
    if (!big) return;
    const timer = setInterval(() => (picked = (owner + 1) % seats.length), LEAF_MS);
    return () => clearInterval(timer);
  });
</script>

{#if final.table.settings.games === 1 && seats.length > 1 && seats.length <= MOST_SIDE_BY_SIDE}
  <div class={{ big, named: seats.length <= 5 }}>
    <Block title="Würfle" columns={blocks.map((block) => block.columns[0])}>
      {#snippet heading(seat)}
        <span class="player">
          <Seal seal={seats[seat].seal} size={22} />
          <span class={['name', { 'visually-hidden': seats.length > 5 && !big }]}>
            <Name name={seats[seat].name} among={seats} />
          </span>
        </span>
      {/snippet}
    </Block>
  </div>
{:else}
  <div class="sheets">
    {#if seats.length > 1}
      <div class="players" {@attach centreOwner}>
        {#each places(totals) as place, seat (seat)}
          <Total
            shown={final}
            {seat}
            {place}
            open={seat === owner}
            now={() => final.now}
            onpick={() => (picked = seat)}
          />
        {/each}
      </div>
    {/if}
    <Block
      title={seats[owner].name}
      among={seats}
      columns={blocks[owner].columns}
      grandTotal={totals[owner]}
    />
  </div>
{/if}

<style>
  .big {
    --block-text: 1.0625rem;
    height: 100%;
  }
  .sheets {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .players {
    display: grid;
    grid-auto-columns: minmax(5.5rem, 1fr);
    grid-auto-flow: column;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  .named :global(table) {
    --column: 3.1em;
  }
  .player {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    justify-items: center;
    padding: 0.5em 1px 0.3em;
  }
  .name {
    max-width: 100%;
    color: var(--ink);
    font: 600 0.72rem / 1.2 var(--font-text);
  }
</style>
