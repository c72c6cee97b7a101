<!-- For whatever covers the table: that this player is awaited, and for how long. -->
<script lang="ts">
  import SeatBadge from '../../../table/SeatBadge.svelte';
  import type { MatchState } from '../types';
  import { t } from './texts';

  let { shown, now }: { shown: MatchState; now: () => number } = $props();

  const URGENT_SECONDS = 5;
  const seat = $derived(
    shown.turn === null || shown.you === null ? null : shown.table.seats[shown.you],
  );
  const deadline = $derived(seat?.deadline ?? null);
  let time = $state(0);
  // The clock starts only once the last move has been shown, so more than all of it may be left.
  const seconds = $derived(
    deadline === null || shown.table.settings.clock === null
      ? null
      : Math.max(0, Math.min(shown.table.settings.clock, Math.ceil(deadline - time))),
  );

  $effect.pre(() => {
    if (deadline === null) return;
    time = now();
    const timer = setInterval(() => (time = now()), 250);
    return () => clearInterval(timer);
  });
</script>

{#if seat}
  <p class={{ urgent: seconds !== null && seconds <= URGENT_SECONDS }} data-turn-note>
    <SeatBadge {seat} size={20} {now} />
    <b>{t.yourTurn}</b>
    {#if seconds !== null}<span role="timer">{t.secondsLeft(seconds)}</span>{/if}
  </p>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.6em;
    padding: 4px;
    color: var(--gold);
    font-size: 1rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
  }
  .urgent {
    color: var(--bad);
  }
</style>
