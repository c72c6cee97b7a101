<!-- One line on what happens next, with a smaller one under it. -->
<script lang="ts">
  interface Props {
    text: string;
    hint?: string;
    /** Shown in place of both lines, in the room that they take. */
    instead?: string;
    urgent: boolean;
  }
  let { text, hint, instead, urgent }: Props = $props();
</script>

<p class={{ urgent, replaced: instead }} data-prompt data-rest>
  <b>{text}</b>
  {#if hint}<small>{hint}</small>{/if}
  {#if instead}<b class="instead">{instead}</b>{/if}
</p>

<style>
  p {
    position: relative;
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
    translate: 0 -50%;
  }
  small {
    font-size: 0.8125em;
    opacity: 0.85;
  }
</style>
