<!-- Where the parts of a player's screen go. With `pad`, that lies beside the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Felt from './Felt.svelte';

  type Part = 'bar' | 'seats' | 'trick' | 'own' | 'choice' | 'hand' | 'cover';
  interface Props extends Record<Part, Snippet> {
    pad?: Snippet;
    /** The cover is up, so what lies under it is out of reach. */
    covered: boolean;
    /** The font size on the table, in pixels. */
    unit: number;
  }
  let { bar, seats, trick, own, choice, hand, cover, pad, covered, unit }: Props = $props();
</script>

<div class={['layout', { wide: pad }]}>
  <div class="bar">{@render bar()}</div>
  <div class="table">
    <Felt />
    <div class="things" style:font-size="{unit}px" inert={covered}>
      <div class="middle">{@render seats()}<div class="trick">{@render trick()}</div></div>
      <div class="own">{@render own()}</div>
      <div class="choice">{@render choice()}</div>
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
  }
  .trick {
    position: absolute;
    z-index: 1;
    inset: 4em 5.75em 0;
    max-width: 26em;
    max-height: 20em;
    margin: auto;
    pointer-events: none;
  }
  .own {
    display: flex;
    align-items: center;
    gap: 12px;
    width: min(100%, 30em);
    margin-inline: auto;
    padding: 10px 8px 6px;
  }
  .choice {
    padding-inline: 8px;
  }
  .hand {
    position: relative;
    z-index: 2;
    width: min(100%, 760px);
    margin-inline: auto;
  }
  .wide {
    grid-template: 'bar pad' auto 'table pad' minmax(0, 1fr) / minmax(0, 1fr) clamp(280px, 27%, 440px);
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
</style>
