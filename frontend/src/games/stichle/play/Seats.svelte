<!-- The place cards, each at its spot in the parent. -->
<script lang="ts">
  import type { MatchState } from '../types';
  import HeldCards from './HeldCards.svelte';
  import Seat from './Seat.svelte';
  import type { Spot } from './spots';
  import { t } from './texts';

  interface Props {
    state: MatchState;
    spots: Spot[];
    unit: number;
    winner?: number;
    /** A seat that the parent shows elsewhere. */
    without?: number;
    now: () => number;
  }
  let { state, spots, unit, winner, without, now }: Props = $props();

  const { match } = $derived(state);
  const round = $derived(match.round);

  function held(seat: number): number {
    const tricks = match.taken.reduce((sum, count) => sum + count);
    return match.cards - tricks - Number(match.trick.some((laid) => laid.seat === seat));
  }
</script>

<ul class={{ crowded: spots.length > 4 }} aria-label={t.seats}>
  {#each spots as { x, y }, seat (seat)}
    {#if seat !== without}
      <li
        class={{ near: without !== undefined && y > 0.7 }}
        style:font-size="{unit}px"
        style:--x="{100 * x}%"
        style:--y="{100 * y}%"
        style:order={(seat - (without ?? 0) + spots.length) % spots.length}
      >
        {#key round}<HeldCards count={held(seat)} upward={without === undefined && y > 0.7} />{/key}
        <Seat {state} {seat} {unit} lit={seat === winner} {now} />
      </li>
    {/if}
  {/each}
</ul>

<style>
  ul {
    position: absolute;
    inset: 0;
    padding: 0;
    list-style: none;
    isolation: isolate;
    pointer-events: none;
  }
  li {
    position: absolute;
    top: var(--y);
    left: var(--x);
    translate: calc(-1 * var(--x)) calc(-1 * var(--y));
  }
  /* Below these there is little room, and the cards of the seat above may reach their tag. */
  .near {
    z-index: 1;
    --held-out: -0.8em;
  }
  /* On a low phone the bids leave room for one row only. */
  @container (max-height: 8em) {
    .crowded {
      display: flex;
      align-items: start;
      justify-content: space-between;
    }
    .crowded li {
      --held-out: -0.8em;
      position: relative;
      inset: 0;
      isolation: isolate;
      translate: none;
      zoom: 0.72;
    }
  }
  @container (max-height: 8em) and (max-width: 21em) {
    .crowded li {
      zoom: 0.65;
    }
  }
</style>
