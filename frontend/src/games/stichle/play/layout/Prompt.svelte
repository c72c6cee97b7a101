<!-- One line on what happens next, with a smaller one under it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    text: string;
    hint?: string;
    /** Shown in place of both lines, in the room that they take. */
    instead?: string;
    /** A button that takes that room, before `instead`. */
    action?: Snippet;
    urgent: boolean;
  }
  let { text, hint, instead, action, urgent }: Props = $props();
</script>

<div>
  <p class={{ urgent, replaced: instead || action }} data-prompt data-rest>
    <b>{text}</b>
    {#if hint}<small>{hint}</small>{/if}
    {#if instead && !action}<b class="instead">{instead}</b>{/if}
  </p>
  {@render action?.()}
</div>

<style>
  div {
    display: grid;
    flex: 1 1 5em;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    min-width: 0;
  }
  div > :global(*) {
    position: relative;
    grid-area: 1 / 1;
  }
  p {
    display: grid;
    gap: 0.15em;
    border-radius: 0.4em;
    background: var(--words-plate, none);
    box-shadow: 0 0 0.5em 0.5em var(--words-plate, transparent);
    color: var(--words, inherit);
    line-height: 1.15;
    overflow-wrap: anywhere;
    text-shadow: var(--words-shadow, 0 1px 2px rgb(0 0 0 / 0.45));
  }
  /* Like a heading, it takes the focus only to be read out. A ring would make it look like a field. */
  p:focus-visible {
    outline: 0;
  }
  b {
    font-weight: 550;
    text-wrap: balance;
  }
  .urgent b {
    color: var(--urgent-words, #ffe2a0);
    font-weight: 750;
  }
  .replaced > :not(.instead) {
    visibility: hidden;
  }
  .instead {
    position: absolute;
    inset: 50% 0 auto;
    transform: translateY(-50%);
  }
  small {
    font-size: 0.8125em;
    opacity: 0.85;
  }
</style>
