<script lang="ts">
  // A card's value and shape, upright in all four corners: in a pile any one may be all that shows.
  import { isElement, parseCard } from './cards';
  import { MARKS } from './marks';
  import { cardName } from './names';

  let { card }: { card: string } = $props();

  const { kind, number } = $derived(parseCard(card));
  const sign = $derived(isElement(kind) ? String(number) : cardName(card)[0]);
  const wide = $derived(sign.length > 1 || sign === 'W');
</script>

<g fill={MARKS[kind].ink} fill-rule="evenodd">
  {#each [18, 82] as x (x)}
    {#each [{ text: 28, mark: 41 }, { text: 131.5, mark: 99 }] as y (y.text)}
      <text {x} y={y.text} textLength={wide ? 24 : undefined} lengthAdjust="spacingAndGlyphs">
        {sign}
      </text>
      <path d={MARKS[kind].path} transform="translate({x} {y.mark}) scale(0.74)" />
    {/each}
  {/each}
</g>

<style>
  text {
    font: 700 27px var(--font-title);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
    /* Otherwise the browser lays the text out again at each step of a card's scaling. */
    text-rendering: geometricPrecision;
  }
</style>
