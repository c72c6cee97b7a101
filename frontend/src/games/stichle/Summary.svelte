<script lang="ts">
  import LineChart from '../../ui/LineChart.svelte';
  import Pad from './pad/Pad.svelte';
  import { t } from './pad/texts';
  import type { MatchState } from './types';

  let { state }: { state: MatchState } = $props();

  const pad = $derived(state.match.pad);
  const lines = $derived(
    state.table.seats.map(({ name }, seat) => ({
      name,
      values: [0, ...pad.map((row) => row.totals[seat])],
      strong: seat === state.you,
    })),
  );
</script>

<div class="summary">
  {#if pad.length}<LineChart title={t.chart} axis={t.round} {lines} />{/if}
  <div class="pad"><Pad {state} /></div>
  <p>{t.key}</p>
</div>

<style>
  .summary {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75em;
  }
  p {
    color: var(--text-soft);
    font-size: 0.8125em;
    text-align: center;
  }
</style>
