<script lang="ts">
  // A slanted gradient whose bright band follows `--light-x` and `--light-y` (see Tilt).
  interface Props {
    id: string;
    /** In the shade, and in the light. */
    base: string;
    shine: string;
    /** It runs across this box of whatever it fills: left, top, right, bottom. */
    box: [number, number, number, number];
  }
  let { id, base, shine, box }: Props = $props();

  const OFFSETS = [0, 0.17, 0.33, 0.5, 0.67, 0.83, 1];
  const [x1, y1, x2, y2] = $derived(box);
</script>

<linearGradient
  {id}
  {x1}
  {y1}
  {x2}
  {y2}
  gradientUnits="userSpaceOnUse"
  style:--base={base}
  style:--shine={shine}
>
  {#each OFFSETS as offset (offset)}
    <stop {offset} stop-color={base} style:--at={offset} />
  {/each}
</linearGradient>

<style>
  /* Not every browser lets CSS move a gradient, so the stops stay and take turns to light up. */
  @supports (color: color-mix(in srgb, red, blue)) {
    stop {
      --off: calc(var(--at) - (var(--light-x, 0.35) + var(--light-y, 0.35)) / 2);
      --lit: max(0, 1 - 3.4 * max(var(--off), -1 * var(--off)));
      stop-color: color-mix(in srgb, var(--shine) calc(var(--lit) * 100%), var(--base));
    }
  }
</style>
