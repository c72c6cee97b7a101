<!-- Whose turn it is, and how far the match has come. -->
<script lang="ts">
  import Name from '../../../ui/name/Name.svelte';
  import type { MatchState } from '../types';
  import { t } from './texts';

  let { state }: { state: MatchState } = $props();

  const { seat, column, round, rounds } = $derived(state.match);
  const { seats, settings } = $derived(state.table);
  const mine = $derived(seat !== null && seat === state.you);
  const progress = $derived.by(() => {
    if (column === null || settings.games === 1) return t.round(round, rounds);
    const each = rounds / settings.games;
    return `${t.game(column + 1, settings.games)} · ${t.round(round - column * each, each)}`;
  });
</script>

<p>
  <strong class={{ mine }}>
    {#if seat === null}
      {t.over}
    {:else if mine}
      {t.yourTurn}
    {:else}
      <Name name={seats[seat].name} among={seats} /><span>{t.turnOf('')}</span>
    {/if}
  </strong>
  <span class="progress">{progress}</span>
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5em;
    align-items: baseline;
    padding: 0 min(14px, 3vw) 2px;
  }
  /* Where the line breaks does not depend on whose turn it is. */
  strong {
    display: flex;
    flex: 1 1 7.5em;
    min-width: 0;
    font: 600 min(1.125em, 8vw) / 1.5 var(--font-title);
    white-space: nowrap;
  }
  strong span {
    white-space: pre;
  }
  .mine {
    color: var(--gold);
  }
  .progress {
    color: var(--text-soft);
    font-size: 0.8125em;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }
</style>
