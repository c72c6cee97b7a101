<script lang="ts">
  // The little table under its lamp, with up to five seals sitting round it. `--lamp` scales it.
  import Seal from './seal/Seal.svelte';
  import type { Seal as SealParts } from '../wire.gen';

  let { seals }: { seals: SealParts[] } = $props();

  const CHAIRS = [
    [160, 92],
    [100, 99],
    [220, 99],
    [47, 121],
    [273, 121],
  ];
  const id = $props.id();
</script>

<div class="scene" aria-hidden="true">
  <svg viewBox="0 0 320 210">
    <defs>
      <linearGradient id="{id}-beam" x2="0" y2="1">
        <stop stop-color="#ffd98a" stop-opacity="0.42" /><stop
          offset="1"
          stop-color="#ffd98a"
          stop-opacity="0"
        />
      </linearGradient>
      <linearGradient id="{id}-brass">
        <stop stop-color="#a87a1c" /><stop offset="0.35" stop-color="#f6d98f" /><stop
          offset="1"
          stop-color="#8f6414"
        />
      </linearGradient>
      <radialGradient id="{id}-wood">
        <stop stop-color="#e2a961" /><stop offset="1" stop-color="#96582b" />
      </radialGradient>
    </defs>
    <path d="M130 50h60l112 116H18z" fill="url(#{id}-beam)" />
    <path d="M160 0v22" stroke="#a87a1c" stroke-width="2" />
    <circle cx="160" cy="49" r="9" fill="#fff6da" />
    <path d="M155 16h10v7c17 2 27 13 29 27h-68c2-14 12-25 29-27z" fill="url(#{id}-brass)" />
    <ellipse cx="160" cy="203" rx="104" ry="6" fill="#000" opacity="0.25" />
    <path d="M88 160h14l-12 43h-7zM218 160h14l5 43h-7z" fill="#53301a" />
    <path d="M124 160h10l-4 36h-5zM186 160h10l-1 36h-5z" fill="#382113" />
    <path d="M52 143v8a108 27 0 00216 0v-8z" fill="#673a1d" />
    <ellipse cx="160" cy="143" rx="108" ry="27" fill="url(#{id}-wood)" />
    <path d="M87 125h146M57 136h206M56 148h208M82 160h156" stroke="#673a1d" opacity="0.22" />
    <path d="M160 124l62 18-62 21-62-21z" fill="#f7f0df" />
    <path
      d="M170 127l-62 18.5M191 133l-62 19.5M212 139l-62 20.5M150 127l62 18.5M129 133l62 19.5M108 139l62 20.5"
      stroke="#c23a32"
      stroke-width="3"
      opacity="0.55"
    />
  </svg>
  {#each seals.slice(0, CHAIRS.length) as seal, index (index)}
    <span
      style:left="{CHAIRS[index][0] / 3.2}%"
      style:top="{CHAIRS[index][1] / 2.1}%"
      style:animation-delay="{index * 70}ms"
    >
      <Seal {seal} size={42} />
    </span>
  {/each}
</div>

<style>
  .scene {
    --px: min(var(--lamp, 1px), 100vw / 320);
    position: relative;
    width: calc(320 * var(--px));
    height: calc(210 * var(--px));
    margin-inline: calc(50% - 160 * var(--px));
  }
  span {
    position: absolute;
    margin: calc(-21 * var(--px));
    border-radius: 50%;
    box-shadow: 0 4px 10px rgb(0 0 0 / 0.45);
    animation: sit 0.5s var(--ease) backwards;
  }
  @keyframes sit {
    from {
      opacity: 0;
      translate: 0 -12px;
    }
  }
</style>
