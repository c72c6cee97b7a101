<!-- The trays of a few who still play, as large as the room allows. It fills its parent. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SHAPE } from '../../../kits/dice/small/layout';
  import Trays from '../../../kits/dice/small/Trays.svelte';
  import type { TogetherState, WuerfleLink } from '../types';
  import { onStage } from './race';
  import SeatTray from './SeatTray.svelte';

  let { link, shown }: { link: WuerfleLink; shown: TogetherState } = $props();

  /** In a tray's width: the gap beside it, and the name under it. */
  const [GAP, NAME] = [0.06, 0.21];
  const MOST_TRAYS = 6;

  let width = $state(0);
  let height = $state(0);
  const { seats } = $derived(shown.table);
  const count = $derived(Math.min(MOST_TRAYS, seats.length));
  let staged = $state.raw<number[]>([]);
  const widthWith = (columns: number): number =>
    Math.min(
      width / (columns * (1 + GAP)),
      height / Math.ceil(count / columns) / (1 / SHAPE + NAME),
    );
  const widths = $derived(Array.from({ length: count }, (_, less) => widthWith(less + 1)));
  const tray = $derived(Math.floor(Math.max(...widths)));
  const columns = $derived(widths.findIndex((each) => each >= tray) + 1);

  $effect.pre(() => {
    const awaited = [...seats.keys()].filter((seat) => seats[seat].awaited);
    const before = untrack(() => staged);
    staged = onStage(before.length === count ? before : [...Array(count).keys()], awaited);
  });
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  <Trays>
    <ul style:--tray="{tray}px" style:--columns={columns} style:--gap={GAP}>
      {#each staged as seat (seat)}<SeatTray {link} {seat} {shown} />{/each}
    </ul>
  </Trays>
</div>

<style>
  div {
    position: relative;
    height: 100%;
  }
  ul {
    --text-size: min(var(--tray) / 8.6, 0.55rem + var(--tray) / 20);
    --px: calc(var(--text-size) / 16);
    display: flex;
    flex-wrap: wrap;
    column-gap: calc(var(--tray) * var(--gap));
    place-content: space-evenly center;
    width: calc(var(--columns) * var(--tray) * (1 + var(--gap)));
    height: 100%;
    margin-inline: auto;
    padding: 0;
    font-size: var(--text-size);
  }
</style>
