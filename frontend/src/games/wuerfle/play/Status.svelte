<!-- Whose turn it is, and how far the match has come. -->
<script lang="ts">
  import type { MatchState } from '../types';
  import { t } from './texts';

  let { state }: { state: MatchState } = $props();

  const { seat, column, round, rounds } = $derived(state.match);
  const games = $derived(state.table.settings.games);
  const mine = $derived(seat !== null && seat === state.you);
  const progress = $derived.by(() => {
    if (column === null || games === 1) return t.round(round, rounds);
    const each = rounds / games;
    return `${t.game(column + 1, games)} · ${t.round(round - column * each, each)}`;
  });
</script>

<p>
  <strong class={{ mine }}>
    {#if seat === null}
      {t.over}
    {:else}
      {mine ? t.yourTurn : t.turnOf(state.table.seats[seat].name)}
    {/if}
  </strong>
  <span>{progress}</span>
</p>

<style>
  p {
    display: flex;
    gap: 12px;
    align-items: baseline;
    justify-content: space-between;
    height: 30px;
    margin: 0;
    padding: 0 14px;
    line-height: 28px;
    white-space: nowrap;
  }
  strong {
    overflow: hidden;
    font: 600 18px / 28px var(--font-title);
    text-overflow: ellipsis;
  }
  .mine {
    color: var(--gold);
  }
  span {
    color: var(--text-soft);
    font-size: 13px;
    font-variant-numeric: tabular-nums;
  }
</style>
