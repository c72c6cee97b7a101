<!-- Everyone's total. A tap on a player shows their block. -->
<script lang="ts">
  import SeatBadge from '../../../table/SeatBadge.svelte';
  import type { SeatView } from '../../../wire.gen';
  import { t } from './texts';

  interface Props {
    seats: SeatView[];
    totals: number[];
    /** The seat whose block is in sight. */
    open: number | null;
    now: () => number;
    onpick: (seat: number) => void;
  }
  let { seats, totals, open, now, onpick }: Props = $props();
</script>

<div class={['totals', { many: seats.length > 3 }]}>
  {#each seats as seat, index (seat.id)}
    <button
      class={{ awaited: seat.awaited }}
      aria-label={t.blockOf(seat.name, totals[index])}
      aria-pressed={index === open}
      aria-current={seat.awaited}
      data-seat={index}
      onclick={() => onpick(index)}
    >
      <span class="badge"><SeatBadge {seat} size={seats.length > 3 ? 24 : 34} {now} /></span>
      <bdi>{seat.name}</bdi>
      <b>{totals[index]}</b>
    </button>
  {/each}
</div>

<style>
  .totals {
    display: flex;
    gap: 4px;
    justify-content: center;
    height: 52px;
    padding: 0 8px;
  }
  button {
    display: grid;
    flex: 0 1 128px;
    grid-template: 'badge name' auto 'badge total' auto / auto minmax(0, 1fr);
    gap: 0 9px;
    align-content: center;
    align-items: center;
    min-width: 0;
    padding: 0 4px 0 9px;
    border: 0;
    border-radius: 12px;
    background: none;
    color: var(--text);
    font: inherit;
    line-height: 1.2;
    text-align: left;
    cursor: pointer;
    transition: background 0.2s;
  }
  [aria-pressed='true'] {
    background: var(--raised);
  }
  .badge {
    display: flex;
    grid-area: badge;
  }
  bdi {
    grid-area: name;
    overflow: hidden;
    color: var(--text-soft);
    font-size: 13px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    grid-area: total;
    font: 600 19px / 1.1 var(--font-title);
    font-variant-numeric: tabular-nums;
  }
  .awaited bdi,
  .awaited b {
    color: var(--gold);
  }

  .many {
    gap: 0;
    height: 64px;
    padding: 0 4px;
  }
  .many button {
    flex-basis: 90px;
    grid-template: 'badge' 'name' 'total' / minmax(0, 1fr);
    padding: 3px 2px 0;
    text-align: center;
  }
  .many .badge {
    justify-content: center;
    margin-bottom: 3px;
  }
  .many bdi {
    font-size: 11px;
  }
  .many b {
    font-size: 15px;
  }
</style>
