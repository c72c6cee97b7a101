<!-- The backs of another player's hand, fanned behind the place card. They are dealt from the stack. -->
<script lang="ts">
  import { centreOf, fly } from '../../../../kits/cards/motion';
  import Back from '../../deck/Back.svelte';

  /** `upward` is for a seat that has the table above it. */
  let { count, upward }: { count: number; upward: boolean } = $props();

  /** More would not be told apart at this size. */
  const MOST = 7;
  const DEAL_MS = 70;
  const shown = $derived(Math.min(count, MOST));

  function deal(fan: HTMLElement): void {
    // A frame later, the new round's stack lies in its place too.
    requestAnimationFrame(() => {
      const stack = document.querySelector('[data-stack]');
      if (!stack) return;
      const from = centreOf(stack);
      [...fan.children].forEach((card, index) => {
        const to = centreOf(card);
        const translate = `${from.x - to.x}px ${from.y - to.y}px`;
        fly(card, { translate, rotate: '0deg', opacity: 0 }, index * DEAL_MS);
      });
    });
  }
</script>

<div class={{ upward }} aria-hidden="true" {@attach deal}>
  {#each { length: shown }, index (index)}
    <span style:--place={index - (shown - 1) / 2}><Back /></span>
  {/each}
</div>

<style>
  div {
    position: absolute;
    z-index: -1;
    inset: auto 0 var(--held-out, -1.75em);
    display: grid;
    justify-content: center;
    visibility: var(--held-cards, inherit);
  }
  .upward {
    inset: -1.5em 0 auto;
  }
  .upward span {
    rotate: calc(var(--place) * 8deg);
    transform-origin: 50% 170%;
  }
  span {
    grid-area: 1 / 1;
    width: 1.9em;
    aspect-ratio: 5 / 7;
    border-radius: 0.14em;
    box-shadow: 0 1px 3px rgb(0 0 0 / 0.55);
    rotate: calc(var(--place) * -8deg);
    transform-origin: 50% -70%;
    transition: rotate 0.3s var(--ease);
  }
</style>
