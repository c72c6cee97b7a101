<script lang="ts">
  import { currentNotes } from './toast.svelte';

  const newest = $derived(currentNotes().at(-1));
  let layer: HTMLElement;

  // A popover shown last lies above any open sheet.
  $effect(() => {
    if (newest) layer.togglePopover?.(false);
    layer.togglePopover?.(true);
  });
</script>

<div bind:this={layer} popover="manual" aria-live="polite">
  {#each currentNotes() as note (note)}<p>{note.text}</p>{/each}
</div>

<style>
  div {
    position: fixed;
    z-index: 10;
    inset: calc(var(--safe-top) + 4px) 16px auto;
    width: auto;
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    pointer-events: none;
  }
  p {
    width: fit-content;
    max-width: 26rem;
    margin: 0 auto 4px;
    padding: 7px 16px;
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow:
      0 0 0 1px var(--paper-rule),
      var(--shadow);
    color: var(--ink);
    font-weight: 600;
    overflow-wrap: anywhere;
    text-align: center;
    animation: drop 0.25s var(--ease);
  }
  @keyframes drop {
    from {
      opacity: 0;
      translate: 0 -10px;
    }
  }
</style>
