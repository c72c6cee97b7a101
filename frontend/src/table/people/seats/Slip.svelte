<script lang="ts">
  // A note over the top bar. It leaves the menu and the whole game free, and takes no focus.
  import type { Snippet } from 'svelte';
  import Seal from '../../../ui/seal/Seal.svelte';
  import type { Seal as SealParts } from '../../../wire.gen';

  interface Props {
    text: string;
    /** It stands out before the text. */
    warning?: string;
    seal?: SealParts;
    children: Snippet;
  }
  let { text, warning, seal, children }: Props = $props();
  const id = $props.id();
</script>

<div role="group" aria-labelledby={id} data-slip>
  {#if seal}<span><Seal {seal} size={26} /></span>{/if}
  <p {id}>
    {#if warning}<strong>{warning}</strong>{/if}
    {text}
  </p>
  {@render children()}
</div>

<style>
  /* Passing notices make way, so that nobody answers a question that they can't read. */
  :global(:root:has([data-slip])) {
    --slip-height: 3rem;
  }
  div {
    position: fixed;
    z-index: 5;
    top: var(--safe-top);
    right: calc(50px + var(--safe-right));
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    width: min(100vw - 54px - var(--safe-left) - var(--safe-right), 27.5rem);
    min-height: var(--tap);
    padding: 0 4px 0 12px;
    border-radius: 0 0 var(--radius) var(--radius);
    background: var(--paper);
    box-shadow: 0 2px 10px rgb(0 0 0 / 0.4);
    color: var(--ink);
    font-size: 0.875rem;
    font-weight: 600;
    animation: drop 0.25s var(--ease);
  }
  p {
    flex: 1 1 7em;
    min-width: 0;
    line-height: 1.15;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  span {
    display: flex;
    margin-inline: -4px 6px;
  }
  strong {
    color: var(--red-ink);
    font-weight: 800;
  }
  /* The border is part of the tap's target, but not of the drawn button. */
  div > :global(button) {
    display: grid;
    flex: none;
    place-items: center;
    min-width: var(--tap);
    min-height: var(--tap);
    padding-inline: 8px;
    border: solid transparent;
    border-width: 6px 3px;
    border-radius: 13px / 16px;
    outline-color: var(--pen);
    outline-offset: -3px;
    font-weight: 700;
  }
  div > :global(.yes) {
    padding-inline: 12px;
    background: var(--ink) padding-box;
    color: var(--paper);
  }
  @keyframes drop {
    from {
      translate: 0 -100%;
    }
  }
</style>
