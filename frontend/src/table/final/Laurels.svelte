<script lang="ts">
  // The winners' seals, crowned, between two laurel branches.
  import type { Seal as SealParts } from '../../wire.gen';
  import { CHARGES } from '../heraldry';
  import Seal from '../Seal.svelte';

  let { seals }: { seals: SealParts[] } = $props();

  const LEAF_ANGLES = [-62, -45, -28, -11, 6, 23, 40];
  const size = $derived(Math.min(108, 30 + 130 / seals.length));
</script>

{#snippet branch(side: string)}
  <svg class="branch {side}" viewBox="-90 -72 74 150" width="74" height="150">
    <path d="M-23 66A70 70 0 01-54-45" fill="none" stroke="currentColor" stroke-width="1.5" />
    {#each LEAF_ANGLES as angle (angle)}
      <path
        transform="rotate({angle}) translate(-70)"
        d="M0 0q-14-4-13-19Q0-14 0 0q13-6 12-19Q0-14 0 0"
        fill="currentColor"
      />
    {/each}
  </svg>
{/snippet}

<div class="laurels" aria-hidden="true">
  <svg class="crown" viewBox="0 0 24 24" width="46" height="46">
    <path d={CHARGES.crown} fill="currentColor" />
  </svg>
  {@render branch('left')}
  {#each seals as seal, index (index)}
    <span style:margin-left="{index ? -Math.min(26, 6 * seals.length) : 0}px">
      <Seal {seal} {size} />
    </span>
  {/each}
  {@render branch('right')}
</div>

<style>
  .laurels {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 30px 0 6px;
    color: var(--gold);
    animation: enter 0.7s var(--ease);
  }
  .laurels::before {
    content: '';
    position: absolute;
    z-index: -1;
    top: -125px;
    left: calc(50% - 230px);
    width: 460px;
    height: 460px;
    background: repeating-conic-gradient(
      rgb(230 185 84 / 0.3) 0 9deg,
      rgb(230 185 84 / 0.1) 9deg 20deg
    );
    mask: radial-gradient(230px 125px, #000 20%, transparent);
    pointer-events: none;
  }
  span {
    position: relative;
    border-radius: 50%;
    box-shadow:
      0 0 0 3px var(--gold),
      var(--shadow);
  }
  .branch {
    flex: none;
    overflow: visible;
  }
  .left {
    margin-right: -38px;
  }
  .right {
    margin-left: -38px;
    scale: -1 1;
  }
  .crown {
    position: absolute;
    top: 6px;
    animation: crown 0.6s 0.45s var(--ease) backwards;
  }
  @keyframes enter {
    from {
      opacity: 0;
      scale: 0.6;
    }
  }
  @keyframes crown {
    from {
      opacity: 0;
      translate: 0 -24px;
      rotate: -20deg;
    }
  }
</style>
