<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import HintMark from './HintMark.svelte';
  import { refused } from './sounds.svelte';
  import { t } from './texts';

  interface Props {
    cards: number;
    forbidden: number | null;
    hinted?: number;
    onbid: (tricks: number) => void;
  }
  let { cards, forbidden, hinted, onbid }: Props = $props();

  const broad = new MediaQuery('(min-width: 700px) and (min-height: 520px)');
  const id = $props.id();
  const rows = $derived(Math.ceil((cards + 1) / (broad.current ? 11 : 7)));
  let tries = $state(0);

  function insist(): void {
    tries++;
    refused();
  }
</script>

{#if forbidden !== null}
  {#key tries}<p {id} class={{ tried: tries }}>{t.forbidden(forbidden, cards)}</p>{/key}
{/if}
<div role="group" aria-label={t.howMany} style:--abreast={Math.ceil((cards + 1) / rows)}>
  {#each { length: cards + 1 }, tricks (tricks)}
    {const barred = $derived(tricks === forbidden)}
    <button
      data-bid={tricks}
      data-choice
      aria-disabled={barred}
      aria-describedby={barred ? id : undefined}
      onclick={() => (barred ? insist() : onbid(tricks))}
    >
      {tricks}
      {#if tricks === hinted}<HintMark tight />{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--abreast), minmax(0, 60px));
    justify-content: center;
    gap: 4px;
  }
  button {
    position: relative;
    height: var(--bid-height, clamp(40px, 6dvh, 52px));
    border-radius: 10px;
    background: linear-gradient(var(--paper), var(--paper-shade));
    box-shadow:
      0 0 0 1px rgb(60 35 10 / 0.4),
      0 2px 0 1px rgb(0 0 0 / 0.35);
    color: var(--ink);
    font: 700 1.3125rem var(--font-title);
    transition: scale 0.15s var(--ease);
  }
  button:active {
    scale: 0.94;
  }
  @media (hover: hover) {
    button:hover {
      filter: brightness(1.08);
    }
  }
  [aria-disabled='true'] {
    background:
      linear-gradient(to top left, #0000 48%, var(--bad) 0 52%, #0000 0) center / 60% 60% no-repeat,
      rgb(14 18 22 / 0.88);
    box-shadow: inset 0 0 0 1px var(--bad);
    color: var(--text-soft);
    cursor: not-allowed;
  }
  p {
    margin-bottom: 5px;
    border-radius: 6px;
    background: var(--words-plate, none);
    color: var(--urgent-words, #ffd9d2);
    font-size: 0.8125rem;
    line-height: 1.15;
    text-align: center;
    text-wrap: balance;
  }
  .tried {
    animation: insist 0.5s var(--ease);
  }
  @keyframes insist {
    30% {
      color: var(--words, #fff);
      scale: 1.06;
    }
  }
</style>
