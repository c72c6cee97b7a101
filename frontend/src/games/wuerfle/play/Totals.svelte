<!-- Everyone's total. A tap on a player shows their block. -->
<script lang="ts">
  import Name from '../../../ui/name/Name.svelte';
  import SeatBadge from '../../../table/people/SeatBadge.svelte';
  import type { SeatView } from '../../../wire.gen';
  import { t } from './texts';

  interface Props {
    seats: SeatView[];
    totals: number[];
    /** The seat whose block is in sight. */
    open: number | null;
    /** The seats from left to right. */
    order?: number[];
    /** The seat to keep in sight, if not the one on turn. */
    centre?: number | null;
    now: () => number;
    onpick: (seat: number) => void;
  }
  let { seats, totals, open, order, centre, now, onpick }: Props = $props();

  let row: HTMLElement;
  let width = $state(0);
  let fullWidth = $state(0);
  const followed = $derived(centre ?? seats.findIndex((seat) => seat.awaited));
  const place = $derived(order?.indexOf(followed));

  // A row that has to scroll follows the turn.
  $effect(() => {
    void place;
    const button = row.querySelector<HTMLElement>(`[data-seat="${followed}"]`);
    if (button) row.scrollLeft = button.offsetLeft - (width - button.offsetWidth) / 2;
  });
</script>

<div class={['row', { scrolls: fullWidth > width }]} bind:this={row} bind:clientWidth={width}>
  <div
    class={['totals', { many: seats.length > 3, crowd: seats.length > 8 }]}
    bind:clientWidth={fullWidth}
  >
    {#each order ?? seats.keys() as index (index)}
      {const seat = $derived(seats[index])}
      <button
        class={{ awaited: seat.awaited }}
        aria-label={t.blockOf(seat.name, totals[index])}
        aria-pressed={index === open}
        aria-current={seat.awaited}
        data-seat={index}
        onclick={() => onpick(index)}
      >
        <span class="badge"><SeatBadge {seat} size={seats.length > 3 ? 24 : 34} {now} /></span>
        <span class="name"><Name name={seat.name} among={seats} /></span>
        <b>{totals[index]}</b>
      </button>
    {/each}
  </div>
</div>

<style>
  .row {
    position: relative;
    overflow: hidden;
  }
  .scrolls {
    overflow-x: auto;
    scrollbar-width: thin;
  }
  .totals {
    display: grid;
    grid-auto-columns: minmax(var(--least), var(--most));
    grid-auto-flow: column;
    justify-content: center;
    min-width: min-content;
    --least: calc(3.6rem + 46px);
    --most: 8rem;
  }
  button {
    display: grid;
    grid-template: 'badge name' auto 'badge total' auto / auto minmax(0, 1fr);
    gap: 0 7px;
    align-content: center;
    align-items: center;
    min-width: 0;
    min-height: 3rem;
    padding: 0 0 0 5px;
    border-radius: 12px;
    line-height: 1.2;
    text-align: left;
    outline-offset: -2px;
    transition: background 0.2s;
  }
  [aria-pressed='true'] {
    background: var(--raised);
  }
  .badge {
    display: flex;
    grid-area: badge;
  }
  .name {
    display: flex;
    grid-area: name;
    color: var(--text-soft);
    font-size: 0.8125rem;
  }
  b {
    grid-area: total;
    font: 600 1.1875rem / 1.1 var(--font-title);
    font-variant-numeric: tabular-nums;
  }
  .awaited .name,
  .awaited b {
    color: var(--gold);
  }

  .many {
    --least: 3rem;
    --most: 5.5rem;
  }
  .many button {
    grid-template: 'badge' 'name' 'total' / minmax(0, 1fr);
    padding: 5px 0.1rem 2px;
    text-align: center;
  }
  .many .badge,
  .many .name {
    justify-content: center;
  }
  .many .name {
    margin-top: 3px;
    font-size: 0.6875rem;
  }
  .many b {
    font-size: 0.9375rem;
  }
  /* So many scroll on any phone, so a long name may as well have room. */
  .crowd {
    grid-auto-columns: max-content;
  }
  .crowd button {
    min-width: var(--least);
    max-width: 6.25rem;
    padding-inline: 0.3rem;
  }
  @media (max-height: 32.5em) and (min-width: 33em) {
    .totals {
      --least: calc(2rem + 36px);
    }
    .totals:not(.many) {
      --px: 0.7px;
    }
    .totals .name {
      justify-content: start;
      margin-top: 3px;
    }
    .totals button {
      grid-template: 'badge total' 'name name' / auto minmax(0, 1fr);
      gap: 0 6px;
      padding: 4px 0 0 5px;
      text-align: left;
    }
  }
</style>
