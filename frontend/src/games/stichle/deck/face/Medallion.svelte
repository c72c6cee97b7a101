<script lang="ts">
  // The middle of a card of the classic deck.
  import { isSpecial, parseCard } from '../cards';
  import { INKS } from '../inks';
  import { MARKS } from '../marks';
  import { beads, RAYS, sparkle, SPRIG } from '../ornament';
  import Foil from './Foil.svelte';

  let { card }: { card: string } = $props();

  const id = $props.id();
  const { kind, number } = $derived(parseCard(card));
  const { path } = $derived(MARKS[kind]);
  const { ink: flat, cut: ground, shine, tint } = $derived(INKS[kind]);
  const ink = $derived(kind === 'wizard' || isSpecial(kind) ? `url(#${id})` : flat);
</script>

<g transform="translate(50 70)" fill={ink}>
  {#if kind === 'wizard'}
    <Foil {id} base={flat} {shine} box={[-35, -45, 35, 45]} />
    <path d={RAYS} stroke={ink} stroke-width="0.5" />
    <circle r="25.5" fill="#3a3c96" stroke={ink} stroke-width="0.8" />
    <path d="M-15 13C-11 2-9-14-1-30 3-37 11-39 17-33 11-33 8-30 8-24 8-10 12 2 15 13Z" />
    <path d="M-28 18C-22 9 22 9 28 18 18 25-18 25-28 18Z" />
    <g fill={ground}>
      <path d="M-13.4 8.5Q0 12.5 13.7 8.5L15 13Q0 17.5-15 13Z" />
      <path d="M2-10A7 7 0 1 0 6.5 1 5.8 5.8 0 0 1 2-10Z{sparkle(2, -19, 4)}" />
    </g>
    <path d={sparkle(0, -52, 8) + sparkle(-11, -42, 3.5) + sparkle(17, -36, 5)} />
    <path d={sparkle(0, 52, 8) + sparkle(11, 42, 3.5) + sparkle(-10, 40, 2.5)} />
  {:else if isSpecial(kind)}
    <Foil {id} base={flat} {shine} box={[-35, -45, 35, 45]} />
    <path d={RAYS} stroke={ink} stroke-width="0.5" />
    <circle r="25.5" fill={tint} stroke={ink} stroke-width="0.8" />
    <path d={path} fill-rule="evenodd" transform="scale(1.6)" />
    <path d={[-1, 1].map((up) => sparkle(0, 52 * up, 8) + sparkle(0, 39 * up, 3.5)).join('')} />
  {:else if kind === 'jester'}
    {#each [-54, -39, 39, 54] as y (y)}
      <path d="M0 {y - 7.5}l5 7.5-5 7.5-5-7.5Z" fill={Math.abs(y) > 50 ? ink : '#17827b'} />
    {/each}
    <circle r="27" fill="#fdf6ea" stroke={ink} stroke-width="0.8" />
    <path d="M-8 12C-11-2-8-18 6-23 2-14 10-4 8 12Z" fill="#17827b" />
    <path d="M-15 13C-15 4-19-3-28 0-25-16-4-14 0 13ZM15 13C15 4 19-3 28 0 25-16 4-14 0 13Z" />
    <g fill="#e6b03c" stroke={ink} stroke-width="0.8">
      <path d="M-16 11Q0 7 16 11V18Q0 14-16 18Z" />
      <circle cx="-28.5" cy="3" r="3.5" />
      <circle cx="28.5" cy="3" r="3.5" />
      <circle cx="8.5" cy="-23.5" r="3.5" />
    </g>
  {:else}
    <path d={SPRIG} opacity="0.5" />
    <path d={SPRIG} opacity="0.5" transform="rotate(180)" />
    <path d={RAYS} stroke={ink} stroke-width="0.5" />
    <circle r="25.8" fill="none" stroke={ink} stroke-width="0.6" />
    <circle r="19.5" />
    <path d={beads(number)} stroke={ink} stroke-width="3.2" stroke-linecap="round" />
    <path d={path} fill={ground} fill-rule="evenodd" transform="scale(1.12)" />
  {/if}
</g>
