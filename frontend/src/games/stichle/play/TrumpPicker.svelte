<script lang="ts">
  import ElementMark from '../deck/ElementMark.svelte';
  import { elementName } from '../deck/names';
  import type { Element } from '../types';
  import CallButton from './CallButton.svelte';
  import type { Choosing } from './choosing.svelte';
  import { t } from './texts';

  interface Props {
    elements: readonly Element[];
    hinted?: Element;
    choosing: Choosing;
  }
  let { elements, hinted, choosing }: Props = $props();
</script>

<div role="group" aria-label={t.chooseTrump}>
  {#each elements as element (element)}
    <CallButton
      call={{ kind: 'trump', element }}
      {choosing}
      hinted={element === hinted}
      data-trump={element}
    >
      <span><ElementMark {element} on="paper" />{elementName(element)}</span>
    </CallButton>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 92px));
    justify-content: center;
    gap: 6px;
  }
  span {
    display: grid;
    place-items: center;
    --size: 30px;
    gap: 2px;
    padding: 10px 0 6px;
    font-weight: 700;
  }
</style>
