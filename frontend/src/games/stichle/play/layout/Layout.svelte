<!-- Where the parts of a player's screen go. What doesn't fit scrolls, and starts at the hand. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { looks } from '../../looks/looks.svelte';
  import Surface from '../../looks/Surface.svelte';
  import type { Arrangement, Room } from './arrange';

  type Part = 'bar' | 'seats' | 'trick' | 'own' | 'choice' | 'hand' | 'cover' | 'pad';
  interface Props extends Record<Part, Snippet> {
    /** As measured here. */
    room: Room;
    arrangement: Arrangement;
    /** The cover is up, so what lies under it is out of reach. */
    covered: boolean;
    /** There are two rows of seats. */
    crowded: boolean;
    /** Seats lie to the left and right of the trick, and not only at the corners. */
    flanked: boolean;
    /** Cards are being played, so the trick needs room. */
    playing: boolean;
    /** The others' cards take all of the table's middle. */
    foreheads: boolean;
    /** There is no hand, and nothing to choose. */
    watching: boolean;
  }
  let {
    bar,
    seats,
    trick,
    own,
    choice,
    hand,
    cover,
    pad,
    room = $bindable(),
    arrangement,
    covered,
    crowded,
    flanked,
    playing,
    foreheads,
    watching,
  }: Props = $props();

  const { unit, wide, sideways, narrow, bulky, listed, bidHeight, handHeight } =
    $derived(arrangement);
</script>

<div class="scroller" bind:offsetWidth={room.width} bind:offsetHeight={room.height}>
  <i class="letter" bind:offsetWidth={room.rem}></i>
  <div
    class={['layout', { wide, sideways, narrow, bulky, listed, crowded, playing, watching }]}
    style:--bid-height="{bidHeight}px"
    style:--hand-height="{handHeight}px"
  >
    <div class={['bar', { covered }]}>{@render bar()}</div>
    <div class="table" data-on={looks.table}>
      <Surface />
      <div class={['things', { covered }]} style:font-size="{unit}px" inert={covered}>
        <div class="middle">
          <div class={['seats', { foreheads }]}>{@render seats()}</div>
          <div class={['trick', { flanked }]}>{@render trick()}</div>
        </div>
        <div class="own">{@render own()}</div>
        <div class="choice">{@render choice()}</div>
        <div class="hand" data-hand>{@render hand()}</div>
      </div>
      {@render cover()}
    </div>
    {#if wide}<aside>{@render pad()}</aside>{/if}
  </div>
</div>

<style>
  .scroller {
    position: relative;
    display: flex;
    flex-direction: column-reverse;
    height: 100%;
    overflow: hidden auto;
    overscroll-behavior: contain;
    scrollbar-width: thin;
  }
  /* Reduced motion gives everything a transition, and a layout would be a frame late at each level. */
  div,
  i {
    transition-property: none;
  }
  .letter {
    position: absolute;
    width: 1rem;
  }
  .layout {
    display: grid;
    flex: 1 0 auto;
    grid-template: 'bar' auto 'table' 1fr / minmax(0, 1fr);
    overflow: clip;
    -webkit-user-select: none;
    user-select: none;
  }
  .bar {
    display: flex;
    grid-area: bar;
    align-items: center;
    gap: 0 4px;
    padding: 0 4px 4px 14px;
  }
  .table {
    position: relative;
    display: grid;
    grid-area: table;
    grid-template-columns: minmax(0, 1fr);
    /* The rim's sides and foot lie off a phone's screen. */
    margin: 0 -7px -7px;
    border-radius: 44px 44px 0 0;
    /* Colours and rings say whose turn it is, and what is picked, barred or met. */
    forced-color-adjust: none;
    color: var(--text);
  }
  .things {
    position: relative;
    display: grid;
    grid-template: 1fr auto auto auto / minmax(0, 1fr);
    margin: 0 7px 7px;
    padding: 20px 0 var(--safe-bottom);
  }
  .things.covered {
    position: absolute;
    inset: 0;
    overflow: clip;
  }
  .middle {
    position: relative;
    min-height: 4.4em;
    margin-inline: 8px;
    container: seats / size;
  }
  .crowded .middle,
  .playing .middle {
    min-height: 8.8em;
  }
  .seats {
    position: absolute;
    inset: 0;
    /* Where there is room, the nearest seats keep their distance from this player's. */
    bottom: 0;
    bottom: clamp(0em, 25cqh - 2.4em, 1.8em);
  }
  .foreheads {
    bottom: 0;
  }
  .trick {
    position: absolute;
    z-index: 1;
    inset: 4.2em 5.75em -0.3em;
    max-width: 40em;
    max-height: 26em;
    margin: auto;
    pointer-events: none;
  }
  @container (min-height: 20em) {
    .trick:not(.flanked) {
      inset: 5.9em 0.25em 5.9em;
    }
  }
  .own {
    display: flex;
    align-items: center;
    gap: 8px 12px;
    width: min(100%, 30em);
    margin-inline: auto;
    padding: 0.75em 8px 6px;
  }
  .choice {
    padding: 0 8px 6px;
  }
  .choice :global(:focus-visible) {
    outline-color: var(--table-focus, var(--gold));
  }
  .hand {
    position: relative;
    z-index: 2;
    width: min(100%, 760px);
    margin-inline: auto;
  }

  .wide {
    grid-template: 'bar pad' auto 'table pad' 1fr / minmax(0, 1fr) clamp(17.5rem, 27%, 27.5rem);
    column-gap: 20px;
    max-width: 100rem;
    width: 100%;
    margin-inline: auto;
    padding-inline: 16px;
  }
  .wide .table {
    margin-inline: 0;
    border-radius: 140px 140px 0 0;
  }
  .wide .middle {
    margin: 8px 7% 0;
  }
  aside {
    grid-area: pad;
    padding-bottom: 16px;
    contain: size;
  }

  .listed .middle {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    min-height: auto;
    container-type: normal;
  }
  .listed .seats,
  .listed .middle .trick {
    position: relative;
    inset: 0;
  }
  .listed .trick {
    width: 100%;
    margin: 0 auto;
  }
  .listed.playing .trick {
    min-height: 130px;
    margin-top: 8px;
  }
  .narrow .bar,
  .narrow .own {
    flex-wrap: wrap;
  }

  .sideways .table {
    border-radius: 24px 24px 0 0;
  }
  .sideways .things {
    grid-template: auto auto 1fr auto / minmax(0, 1fr) minmax(0, 1fr);
    padding-top: 10px;
  }
  .sideways .middle {
    grid-area: 1 / 1 / -1;
    margin: 10px 2px 10px 4px;
  }
  .sideways .own {
    grid-area: 1 / 2;
  }
  .sideways .choice {
    z-index: 3;
    grid-area: 2 / 2;
  }
  .sideways .hand {
    grid-area: 3 / 2 / -1;
    align-self: end;
  }
  /* The bar lies on the table's left half, unless its words need the whole width. */
  .sideways:not(.narrow) {
    grid-template: 'table' 1fr / minmax(0, 1fr);
  }
  .sideways:not(.narrow) .bar {
    z-index: 1;
    grid-area: table;
    align-self: start;
    width: 50%;
    margin: 8px 0 0;
    padding-right: 0;
    color: var(--text);
    forced-color-adjust: none;
  }
  .sideways:not(.narrow) .bar.covered {
    visibility: hidden;
  }
  .sideways:not(.narrow) .middle {
    margin-top: 3.9em;
  }
  /* Nobody can bid on cards that the bids cover, so these go where the trick will lie. */
  .bulky .middle {
    --held-cards: hidden;
    grid-row-end: 4;
    margin-bottom: 4px;
  }
  .bulky .choice {
    display: contents;
  }
  .bulky .choice > :global(p) {
    grid-area: 2 / 2;
    margin-inline: 8px;
  }
  .bulky .choice > :global(div) {
    grid-area: 4 / 1;
    padding: 0 8px 6px;
  }
  .sideways.watching .things {
    grid-template-columns: minmax(0, 1fr) min(11em, 50%);
  }
  .sideways.watching:not(.narrow) .own {
    flex-direction: column;
    text-align: center;
  }
</style>
