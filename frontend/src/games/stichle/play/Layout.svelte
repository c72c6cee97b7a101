<!-- Where the parts of a player's screen go. With `pad`, that lies beside the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Surface from '../looks/Surface.svelte';

  type Part = 'bar' | 'seats' | 'trick' | 'own' | 'choice' | 'hand' | 'cover';
  interface Props extends Record<Part, Snippet> {
    pad?: Snippet;
    /** The cover is up, so what lies under it is out of reach. */
    covered: boolean;
    /** The cover has only just gone, so the choices take no taps yet. */
    guarded: boolean;
    /** Seats lie to the left and right of the trick, and not only at the corners. */
    flanked: boolean;
    /** On a phone held sideways, the choices don't fit between the prompt and the hand. */
    bulky: boolean;
    /** There is no hand, and nothing to choose. */
    watching: boolean;
    /** The font size on the table, in pixels. */
    unit: number;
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
    covered,
    guarded,
    flanked,
    bulky,
    watching,
    unit,
  }: Props = $props();
</script>

<div class={['layout', { wide: pad, bulky, watching }]}>
  <div class="bar">{@render bar()}</div>
  <div class="table">
    <Surface />
    <div class="things" style:font-size="{unit}px" inert={covered}>
      <div class="middle">
        <div class="seats">{@render seats()}</div>
        <div class={['trick', { flanked }]}>{@render trick()}</div>
      </div>
      <div class="own">{@render own()}</div>
      <div class={['choice', { guarded }]}>{@render choice()}</div>
      <div class="hand" data-hand>{@render hand()}</div>
    </div>
    {@render cover()}
  </div>
  {#if pad}<aside>{@render pad()}</aside>{/if}
</div>

<style>
  .layout {
    display: grid;
    grid-template: 'bar' auto 'table' minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    overflow: clip;
    -webkit-user-select: none;
    user-select: none;
  }
  .bar {
    display: flex;
    grid-area: bar;
    align-items: center;
    gap: 4px;
    padding: 0 4px 4px 14px;
  }
  .table {
    position: relative;
    grid-area: table;
    /* The rim's sides and foot lie off a phone's screen. */
    margin: 0 -7px -7px;
    border-radius: 44px 44px 0 0;
  }
  .things {
    position: absolute;
    inset: 0 7px 7px;
    display: grid;
    grid-template: minmax(0, 1fr) auto auto auto / minmax(0, 1fr);
    padding: 20px 0 var(--safe-bottom);
  }
  .middle {
    position: relative;
    margin-inline: 8px;
    container-type: size;
  }
  .seats {
    position: absolute;
    /* Where there is room, the nearest seats keep their distance from this player's. */
    inset: 0 0 clamp(0em, 25cqh - 2.4em, 1.8em);
  }
  .trick {
    position: absolute;
    z-index: 1;
    inset: 3.8em 5.75em -0.6em;
    max-width: 26em;
    max-height: 20em;
    margin: auto;
    pointer-events: none;
  }
  @container (min-height: 20em) {
    .trick:not(.flanked) {
      inset: 4.2em 2em 5.2em;
    }
  }
  .own {
    display: flex;
    align-items: center;
    gap: 12px;
    width: min(100%, 30em);
    margin-inline: auto;
    padding: 0.75em 8px 6px;
  }
  .choice {
    padding: 0 8px 6px;
    transition: opacity 0.15s;
  }
  .choice :global(:focus-visible) {
    outline-color: var(--table-focus, var(--gold));
  }
  .guarded {
    opacity: 0.55;
    pointer-events: none;
  }
  .hand {
    position: relative;
    z-index: 2;
    --hand-height: clamp(130px, 26dvh, 200px);
    width: min(100%, 760px);
    margin-inline: auto;
  }
  .wide {
    grid-template: 'bar pad' auto 'table pad' minmax(0, 1fr) / minmax(0, 1fr) clamp(
        280px,
        27%,
        440px
      );
    column-gap: 20px;
    max-width: 1600px;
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
    min-height: 0;
    padding-bottom: 16px;
  }
  @media (max-height: 600px) {
    .things {
      --bid-height: 35px;
    }
  }
  /* A phone on its side: the table to the left, this player's things to the right. */
  @media (max-height: 519px) and (min-aspect-ratio: 3/2) {
    .layout {
      grid-template: 'table' minmax(0, 1fr) / minmax(0, 1fr);
    }
    .bar {
      z-index: 1;
      grid-area: table;
      align-self: start;
      width: 50%;
      margin-top: 10px;
    }
    .table {
      border-radius: 24px 24px 0 0;
    }
    .things {
      grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) minmax(0, 1fr);
      padding-top: 10px;
    }
    .middle {
      grid-row: 1 / -1;
      margin-block: 66px 10px;
    }
    .choice {
      z-index: 3;
    }
    .hand {
      --hand-height: 33dvh;
    }
    /* Nobody can bid on cards that the bids cover, so these go where the trick will lie. */
    .bulky .middle {
      --held-cards: hidden;
      grid-area: 1 / 1 / 3;
      margin-bottom: 0;
    }
    .bulky .choice {
      grid-area: 3 / 1;
    }
    .bulky .hand {
      grid-area: 2 / 2 / -1;
      align-self: end;
    }
    .watching .things {
      grid-template-columns: minmax(0, 1fr) 11em;
    }
    .watching .own {
      flex-direction: column;
      text-align: center;
    }
  }
</style>
