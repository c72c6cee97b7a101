<script lang="ts">
  // A card of the classic deck. It fills its box, which should be 5:7, and has no name of its own.
  import { isElement, parseCard } from './cards';
  import { MARKS } from './marks';
  import { cardName } from './names';

  let { card }: { card: string } = $props();
  const { kind, number } = $derived(parseCard(card));
</script>

<svg
  viewBox="0 0 100 140"
  aria-hidden="true"
  fill={MARKS[kind].ink}
  style="display:block;width:100%;height:100%"
>
  <rect width="100" height="140" rx="7" fill={kind === 'wizard' ? '#222' : '#f7f0df'} />
  <text x="5" y="26" font-size="24">{isElement(kind) ? number : cardName(card)[0]}</text>
  <path d={MARKS[kind].path} transform="translate(17 40) scale(.7)" />
</svg>
