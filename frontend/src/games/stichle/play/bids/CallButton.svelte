<!-- A bid or a trump on offer. A tap picks it and a second makes it; Enter makes it at once. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Call, Choosing } from './choosing.svelte';
  import HintMark from '../hints/HintMark.svelte';

  interface Props {
    call: Call;
    choosing: Choosing;
    hinted: boolean;
    /** Given if the rules forbid the call. It answers a tap. */
    onbarred?: () => void;
    /** The id of what explains that. */
    explanation?: string;
    children: Snippet;
  }
  let { call, choosing, hinted, onbarred, explanation, children }: Props = $props();

  function onclick({ detail: taps, timeStamp }: MouseEvent): void {
    if (onbarred) {
      choosing.pick(null);
      onbarred();
    } else if (taps) choosing.tap(call, timeStamp);
    else choosing.make(call);
  }

  // The pick follows the keyboard, so the page never names one call while Enter would make another.
  function onfocus({ currentTarget }: FocusEvent & { currentTarget: Element }): void {
    if (currentTarget.matches(':focus-visible')) choosing.pick(onbarred ? null : call);
  }
</script>

<button
  data-choice
  data-bid={call.kind === 'bid' ? call.tricks : undefined}
  data-trump={call.kind === 'trump' ? call.element : undefined}
  aria-describedby={onbarred && explanation}
  aria-pressed={choosing.isPicked(call)}
  aria-disabled={!!onbarred}
  {onclick}
  {onfocus}
>
  {@render children()}
  {#if hinted}<HintMark tight />{/if}
</button>

<style>
  button {
    position: relative;
    display: grid;
    place-items: center;
    border-radius: 10px;
    background: linear-gradient(var(--paper), var(--paper-shade));
    box-shadow:
      0 0 0 1px rgb(60 35 10 / 0.4),
      0 2px 0 1px rgb(0 0 0 / 0.35);
    color: var(--ink);
    transition: transform 0.15s var(--ease);
  }
  button:active {
    transform: scale(0.94);
  }
  @media (hover: hover) {
    button:hover {
      filter: brightness(1.08);
    }
  }
  [aria-pressed='true'] {
    z-index: 1;
    background: linear-gradient(#fbe3a1, #f3d183);
    box-shadow:
      inset 0 0 0 2.5px var(--on-gold),
      0 0 0 2.5px var(--gold),
      0 0 14px 4px rgb(240 190 90 / 0.7);
  }
  [aria-disabled='true'] {
    background:
      linear-gradient(to top left, #0000 48%, var(--bad) 0 52%, #0000 0) center / 60% 60% no-repeat,
      rgb(14 18 22 / 0.88);
    box-shadow: inset 0 0 0 1px var(--bad);
    color: var(--text-soft);
    cursor: not-allowed;
  }
</style>
