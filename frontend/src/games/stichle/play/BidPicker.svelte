<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import CallButton from './CallButton.svelte';
  import type { Choosing } from './choosing.svelte';
  import { refused } from './sounds.svelte';
  import { t } from './texts';

  interface Props {
    cards: number;
    forbidden: number | null;
    hinted?: number;
    choosing: Choosing;
  }
  let { cards, forbidden, hinted, choosing }: Props = $props();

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
    <CallButton
      call={{ kind: 'bid', tricks }}
      {choosing}
      hinted={tricks === hinted}
      onbarred={barred ? insist : undefined}
      aria-describedby={barred ? id : undefined}
      data-bid={tricks}
    >
      {tricks}
    </CallButton>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--abreast), minmax(0, 60px));
    grid-auto-rows: var(--bid-height, clamp(40px, 6dvh, 52px));
    justify-content: center;
    gap: 4px;
    font: 700 1.3125rem var(--font-title);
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
