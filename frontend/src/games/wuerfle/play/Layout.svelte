<!-- Where the parts of a match go: the block slides over the table on a phone, and sits beside it when wide. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { STRIP_HEIGHT } from '../dice/layout';

  interface Props {
    wide: boolean;
    blockUp: boolean;
    status: Snippet;
    table: Snippet;
    block: Snippet;
    /** Floats over the table and the block, and takes no taps. */
    notes: Snippet;
    actions: Snippet;
    totals: Snippet;
  }
  let { wide, blockUp, status, table, block, notes, actions, totals }: Props = $props();
</script>

<div class={['layout', { wide }]} style:--strip="{STRIP_HEIGHT}px">
  <div class="status">{@render status()}</div>
  <div class="table">{@render table()}</div>
  <div class="slot">
    <div class={['block', { up: wide || blockUp }]} inert={!wide && !blockUp}>
      {@render block()}
    </div>
  </div>
  <div class="notes">{@render notes()}</div>
  <div class="actions">{@render actions()}</div>
  <div class="totals">{@render totals()}</div>
</div>

<style>
  .layout {
    display: grid;
    flex: 1;
    grid-template: 'status' auto 'table' minmax(0, 1fr) 'actions' auto 'totals' auto / minmax(
        0,
        1fr
      );
    height: 100%;
    min-height: 0;
    padding-bottom: max(4px, var(--safe-bottom));
    overflow: clip;
    user-select: none;
    -webkit-user-select: none;
  }
  /* A flick that begins beside the table must not pan or zoom the page either. */
  .status,
  .actions,
  .totals {
    touch-action: none;
  }
  .status {
    grid-area: status;
  }
  .table,
  .slot,
  .notes {
    position: relative;
    grid-area: table;
    min-height: 0;
    overflow: clip;
    isolation: isolate;
  }
  .slot {
    margin-top: var(--strip);
    pointer-events: none;
  }
  .block {
    position: absolute;
    inset: 0 6px;
    translate: 0 calc(100% + 30px);
    pointer-events: auto;
    touch-action: pan-y;
    /* Without a GPU, Chromium draws the wrong part of a canvas that an opaque scroller covers. */
    opacity: 0.999;
    transition: translate 0.38s var(--ease);
  }
  .up {
    translate: none;
  }
  .notes {
    display: grid;
    place-items: end center;
    padding: 0 12px 14px;
    pointer-events: none;
  }
  .notes > :global(*) {
    grid-area: 1 / 1;
  }
  .actions {
    grid-area: actions;
  }
  .totals {
    grid-area: totals;
  }

  .wide {
    grid-template:
      'status block' auto 'table block' minmax(0, 1fr) 'actions block' auto 'totals block' auto
      / minmax(0, 1fr) clamp(330px, 38%, 520px);
    column-gap: 16px;
    width: 100%;
    max-width: 1360px;
    margin: 0 auto;
    padding: 0 16px max(16px, var(--safe-bottom));
  }
  .wide .table {
    border-radius: var(--radius);
  }
  .wide .slot {
    grid-area: block;
    margin: 0;
    overflow: visible;
  }
  .wide .block {
    inset: 0;
    max-height: 860px;
    transition: none;
  }
  @media (min-height: 780px) {
    .wide {
      --block-text: 17px;
    }
  }
  /* A phone on its side has no height to spare under the table. */
  @media (max-height: 520px) {
    .wide {
      grid-template-areas: 'status block' 'table block' 'actions totals';
      grid-template-rows: auto minmax(0, 1fr) auto;
      padding: 0 8px var(--safe-bottom);
    }
    .totals {
      align-self: center;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .block {
      transition: none;
    }
  }
</style>
