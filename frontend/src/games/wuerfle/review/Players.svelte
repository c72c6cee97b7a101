<!-- Everyone's score. A tap on a player shows their review. -->
<script lang="ts">
  import Seal from '../../../table/Seal.svelte';
  import type { SeatView } from '../../../wire.gen';
  import { t } from './texts';

  interface Props {
    seats: SeatView[];
    totals: number[];
    picked: number;
    onpick: (seat: number) => void;
  }
  let { seats, totals, picked, onpick }: Props = $props();

  const MOST_IN_A_ROW = 4;
  const columns = $derived(Math.ceil(seats.length / Math.ceil(seats.length / MOST_IN_A_ROW)));
</script>

<div style:--columns={columns}>
  {#each seats as seat, index (seat.id)}
    <button
      aria-label={t.reviewOf(seat.name, totals[index])}
      aria-pressed={index === picked}
      data-seat={index}
      onclick={() => onpick(index)}
    >
      <span><Seal seal={seat.seal} size={24} /><b>{totals[index]}</b></span>
      <bdi>{seat.name}</bdi>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    padding: 3px;
    border-radius: var(--radius);
    background: var(--night);
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1px;
    justify-items: center;
    padding: 7px 4px 4px;
    border-radius: 11px;
    transition: background 0.15s;
  }
  span {
    display: flex;
    gap: 5px;
    align-items: center;
  }
  b {
    font: 600 1rem / 1 var(--font-title);
  }
  bdi {
    max-width: 100%;
    overflow: hidden;
    color: var(--text-soft);
    font-size: 0.8125rem;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [aria-pressed='true'] {
    background: var(--paper);
  }
  [aria-pressed='true'] :is(b, bdi) {
    color: var(--ink);
  }
</style>
