<!-- A die as the paper prints it, in outline. -->
<script lang="ts">
  import { pipsOf } from '../../../kits/dice/pips';

  let { face }: { face: number } = $props();
</script>

<svg viewBox="-10 -10 20 20" aria-hidden="true">
  <rect x="-9" y="-9" width="18" height="18" rx="4" />
  {#each pipsOf(face) as [x, y] (3 * x + y)}
    <circle cx={4.5 * x} cy={4.5 * y} r="1.75" />
  {/each}
</svg>

<style>
  svg {
    display: inline-block;
    width: 1.5em;
    margin-right: 0.25em;
    vertical-align: middle;
    fill: var(--ink);
  }
  rect {
    fill: #fffcf2;
    stroke: var(--ink);
    stroke-width: 1.2;
  }
</style>
