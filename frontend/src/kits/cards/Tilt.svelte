<script lang="ts">
  // Fills its parent, and tips its content with a finger, the mouse or the gyroscope. The content can
  // read where the light falls: `--light-x` and `--light-y` run from 0 to 1, from the top left.
  import type { Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { askForGyroscope, watchGyroscope } from './gyroscope';
  import type { Point } from './placement';

  let { children }: { children: Snippet } = $props();

  const DEGREES = 14;
  const LEVEL = { x: 0, y: 0 };
  const clamp = (value: number) => Math.max(-1, Math.min(1, value));

  let pointer = $state.raw<Point | null>(null);
  let phone = $state.raw(LEVEL);
  const lean = $derived(prefersReducedMotion.current ? LEVEL : (pointer ?? phone));
  const x = $derived(clamp(lean.x));
  const y = $derived(clamp(lean.y));

  $effect(() => {
    if (!prefersReducedMotion.current) return watchGyroscope((reading) => (phone = reading));
  });

  function follow(event: PointerEvent & { currentTarget: HTMLElement }) {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    pointer = {
      x: ((event.clientX - left) / width) * 2 - 1,
      y: ((event.clientY - top) / height) * 2 - 1,
    };
  }
</script>

<div
  class="tilt"
  role="presentation"
  style:--light-x={(x + 1) / 2}
  style:--light-y={(y + 1) / 2}
  onpointerdown={follow}
  onpointermove={follow}
  onpointerleave={() => (pointer = null)}
  ontouchend={askForGyroscope}
>
  <div style:transform="rotateX({-y * DEGREES}deg) rotateY({x * DEGREES}deg)">
    {@render children()}
  </div>
</div>

<style>
  div {
    position: relative;
    width: 100%;
    height: 100%;
  }
  .tilt {
    perspective: 900px;
    touch-action: none;
  }
  .tilt > div {
    transition: transform 0.18s ease-out;
    will-change: transform;
  }
</style>
