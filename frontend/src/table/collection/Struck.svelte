<!-- An achievement's medal: gold on a ribbon once earned, and until then its empty place in the case. -->
<script lang="ts">
  import type { Medal } from './medal';

  let { medal }: { medal: Medal } = $props();

  const gold = $props.id();
  const { path, copies = [''], numeral } = $derived(medal.emblem);
</script>

{#snippet emblem(colour: string, drop: number)}
  <g fill={colour} fill-rule="evenodd" transform="translate(0 {drop})">
    {#each copies as transform (transform)}<path d={path} transform={transform || null} />{/each}
    {#if numeral}<text y="5">{numeral}</text>{/if}
  </g>
{/snippet}

<svg viewBox="-28 -28 56 68" class={medal.ribbon} aria-hidden="true">
  {#if medal.earned}
    <linearGradient id={gold} x2="1" y2="1">
      <stop stop-color="#fdeeb5" />
      <stop offset="0.5" stop-color="#e6b954" />
      <stop offset="1" stop-color="#b07f1f" />
    </linearGradient>
    {#each [-1, 1] as side (side)}
      <g transform="scale({side} 1) rotate(-20)">
        <path class="ribbon" d="M-7 10H7V39L0 34-7 39Z" />
        <path d="M-4 10V36.5M4 10V36.5" stroke="#f7f0df" stroke-width="0.8" />
      </g>
    {/each}
    <circle cy="1.5" r="26" fill="#6b4a10" />
    <circle r="26" fill="url(#{gold})" />
    <circle r="23" class="beads" stroke="#94691a" pathLength="80" />
    <circle r="20" fill="url(#{gold})" stroke="#94691a" stroke-width="0.8" />
    {@render emblem('#fff3c4', 0.8)}
    {@render emblem('#6b450c', 0)}
  {:else}
    <circle cy="1" r="26" fill="#2c374c" />
    <circle r="26" fill="#0b0f16" />
    <circle r="23" class="beads" stroke="#37425a" pathLength="80" />
    {@render emblem('#566380', 0)}
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
  .beads {
    fill: none;
    stroke-width: 1.6;
    stroke-dasharray: 0 2;
    stroke-linecap: round;
  }
  .ribbon {
    fill: #ab2f24;
  }
  .green .ribbon {
    fill: #23774f;
  }
  .blue .ribbon {
    fill: var(--cobalt);
  }
  text {
    font: 700 16px var(--font-title);
    text-anchor: middle;
  }
</style>
