<!-- One line on what happens next, with a smaller one under it. -->
<script lang="ts">
  let { text, hint, urgent }: { text: string; hint?: string; urgent: boolean } = $props();
</script>

<p class={{ urgent }} data-prompt>
  <b>{text}</b>
  {#if hint}<small>{hint}</small>{/if}
</p>

<style>
  p {
    display: grid;
    flex: 1;
    gap: 0.15em;
    min-width: 0;
    border-radius: 0.4em;
    background: var(--words-plate, none);
    box-shadow: 0 0 0.5em 0.5em var(--words-plate, transparent);
    color: var(--words, inherit);
    line-height: 1.15;
    overflow-wrap: anywhere;
    text-shadow: var(--words-shadow, 0 1px 2px rgb(0 0 0 / 0.45));
  }
  b {
    font-weight: 550;
    text-wrap: balance;
  }
  .urgent b {
    color: var(--urgent-words, #ffe2a0);
    font-weight: 750;
  }
  small {
    font-size: 0.8125em;
    opacity: 0.85;
  }
</style>
