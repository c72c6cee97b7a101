<!-- One flat die, of cobalt unless a `flatStyle` lies round it. A face of 0 is blank. -->
<script lang="ts">
  import { pipsOf } from './pips';

  let { face, size }: { face: number; size: number } = $props();

  // Small dice need fatter pips to be read.
  const radius = $derived(size < 28 ? 10.5 : 9);
</script>

<svg
  viewBox="-50 -50 100 100"
  width={size}
  height={size}
  style:font-size="{size}px"
  role="img"
  aria-label={face ? String(face) : undefined}
  aria-hidden={!face}
>
  {#each pipsOf(face) as [x, y] (3 * x + y)}
    <circle cx={24 * x} cy={24 * y - 1} r={radius + 0.8} fill="#000" opacity="0.4" />
    <circle cx={24 * x} cy={24 * y} r={radius} fill="var(--pips, #f7f9ff)" />
  {/each}
</svg>

<style>
  svg {
    display: inline-block;
    flex: none;
    vertical-align: middle;
    border-radius: 21%;
    background:
      linear-gradient(150deg, rgb(255 255 255 / 0.2), rgb(255 255 255 / 0.04) 42%, transparent 43%),
      radial-gradient(
        circle at 68% 78%,
        var(--die-lit, #3474ff),
        var(--die, var(--cobalt)) 38%,
        var(--die-dark, #11238f) 92%
      );
    box-shadow:
      inset 0.015em 0.025em 0.02em rgb(255 255 255 / 0.6),
      inset -0.02em -0.035em 0.05em rgb(255 255 255 / 0.3),
      inset 0 0 0.12em 0.04em rgb(0 0 0 / 0.4);
  }
</style>
