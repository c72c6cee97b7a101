<script lang="ts">
  import ElementMark from '../deck/ElementMark.svelte';
  import { elementName } from '../deck/names';
  import type { Element } from '../types';
  import HintMark from './HintMark.svelte';
  import { t } from './texts';

  interface Props {
    elements: readonly Element[];
    hinted?: Element;
    onchoose: (element: Element) => void;
  }
  let { elements, hinted, onchoose }: Props = $props();
</script>

<div role="group" aria-label={t.chooseTrump}>
  {#each elements as element (element)}
    <button data-choice data-trump={element} onclick={() => onchoose(element)}>
      <ElementMark {element} on="paper" />{elementName(element)}
      {#if element === hinted}<HintMark tight />{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 92px));
    justify-content: center;
    gap: 6px;
  }
  button {
    position: relative;
    display: grid;
    place-items: center;
    --size: 30px;
    gap: 2px;
    padding: 10px 0 6px;
    border-radius: 10px;
    background: linear-gradient(var(--paper), var(--paper-shade));
    box-shadow:
      0 0 0 1px rgb(60 35 10 / 0.4),
      0 2px 0 1px rgb(0 0 0 / 0.35);
    color: var(--ink);
    font-weight: 700;
  }
</style>
