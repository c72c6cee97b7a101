<script lang="ts">
  // A scrolling screen with its main action always under the thumb.
  import type { Snippet } from 'svelte';

  let { children, actions }: { children: Snippet; actions: Snippet } = $props();
</script>

<div class="screen">
  <div class="content">{@render children()}</div>
  <footer>{@render actions()}</footer>
</div>

<style>
  .screen {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .content {
    position: relative;
    padding: 8px min(16px, 5vw) 24px;
    overflow: hidden auto;
    overscroll-behavior: contain;
    mask: linear-gradient(transparent, #000 10px);
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 10px;
    min-height: 72px;
    padding: 10px 16px calc(12px + var(--safe-bottom));
    border-top: 1px solid rgb(255 255 255 / 0.08);
    background: var(--night);
    color: var(--text-soft);
    text-align: center;
  }
  footer > :global(.primary) {
    flex: 1 1 7em;
    max-width: min(100%, 25rem);
  }
  footer > :global(.button:not(.primary)) {
    flex: none;
  }
  @media (max-width: 17em) {
    footer {
      gap: 6px;
      padding: 6px 8px calc(8px + var(--safe-bottom));
      font-size: 0.875rem;
    }
    footer > :global(.button:not(.primary)) {
      flex: auto;
    }
  }
</style>
