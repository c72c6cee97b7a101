<!-- Everyone's blocks on one sheet that fills its parent, for the big screen. -->
<script lang="ts">
  import Seal from '../../../table/Seal.svelte';
  import type { Written } from '../../../wire.gen';
  import type { MatchState, Place } from '../types';
  import Block from './Block.svelte';
  import { slots } from './sheet';
  import { t } from './texts';

  let { state, writing }: { state: MatchState; writing: Written | null } = $props();

  const match = $derived(state.match);
  const seats = $derived(state.table.seats);
  const shown = $derived(slots(match));
  const group = $derived(shown.filter(({ seat }) => seat === shown[0].seat).length);
  const oneOfSeveral = $derived(group < state.table.settings.games);

  const indexOf = (seat: number | null, column: number | null) =>
    shown.findIndex((slot) => slot.seat === seat && slot.column === column);
  const moved = <P extends Place>(seat: number | null, place: P): P => ({
    ...place,
    column: indexOf(seat, place.column),
  });
</script>

<div class={['sheet', { crowded: shown.length > 6 }]}>
  <Block
    title={oneOfSeveral ? t.game(shown[0].column + 1) : 'Würfle'}
    columns={shown.map(({ seat, column }) => match.blocks[seat].columns[column])}
    {group}
    current={indexOf(match.seat, match.column)}
    options={match.options.map((option) => moved(match.seat, option))}
    fresh={writing && moved(writing.seat, writing)}
  >
    {#snippet heading(index)}
      {const slot = $derived(shown[index])}
      <span class="player">
        <Seal seal={seats[slot.seat].seal} />
        <bdi class={{ 'visually-hidden': group > 1 }}>{seats[slot.seat].name}</bdi>
        {#if group > 1}{slot.column + 1}{/if}
      </span>
    {/snippet}
  </Block>
</div>

<style>
  .sheet {
    --block-text: min(2.95cqh, 3.1cqw);
    --block-row: 1.65em;
    container-type: size;
    height: 100%;
  }
  /* The block shrinks its text for many columns, which this sheet has the width for. */
  .crowded {
    --block-text: min(3.3cqh, 3cqw);
  }
  .player {
    display: grid;
    gap: 0.15em;
    justify-items: center;
    padding: 0.35em 0.1em 0.2em;
    font: 650 0.9em / 1.2 var(--font-text);
  }
  .player > :global(svg) {
    width: 1.8em;
    height: 1.8em;
  }
  bdi {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
