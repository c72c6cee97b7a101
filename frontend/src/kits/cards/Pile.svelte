<script lang="ts" module>
  import type { Placement, Point } from './placement';

  export interface Laid {
    id: string;
    seat: number;
    /** Where it flies in from, in the viewport: what Hand's `onplay` gave. Else from its seat. */
    from?: Placement | null;
  }
</script>

<script lang="ts">
  // One card a seat, in the middle of the table. It fills its parent, which must have a size, and
  // makes the cards as large as fits. Cards fly in from outside it, so don't clip it.
  import { untrack, type Snippet } from 'svelte';
  import { paced } from '../../lib/tempo.svelte';
  import { fly, inViewport, noteLanding, SWEEP_MS, transformOf, within } from './motion';
  import { spread } from './spread';

  interface Props {
    /** In the order of play. Those that are there from the start don't fly in. */
    cards: Laid[];
    seats: number;
    /** The seat that is nearest to the viewer. */
    bottom: number;
    /** Draws a card, filling a 5:7 box. */
    card: Snippet<[id: string]>;
    /** For screen readers: the card, and who played it. */
    label: (id: string, seat: number) => string;
    /** Drawn over a card's box, to say whose it is. */
    tag?: Snippet<[seat: number, width: number]>;
    /** The id of the card that is the best so far. */
    best?: string | null;
    /** The id of the card that catches the light. */
    winner?: string | null;
    /** A point of the viewport that the cards sweep to and vanish at. Clear both after the sweep. */
    sweep?: Point | null;
    /** A seat's point in the viewport (see `centreOf`). Without it, cards come from its direction. */
    seatAt?: (seat: number) => Point | null | undefined;
  }

  let {
    cards,
    seats,
    bottom,
    card,
    label,
    tag,
    best,
    winner = null,
    sweep = null,
    seatAt,
  }: Props = $props();

  let area = $state<HTMLElement>();
  let width = $state(0);
  let height = $state(0);
  const places = $derived(spread(seats, bottom, { width, height }));
  const size = $derived(places[0]?.width ?? 0);
  const swept = $derived(
    sweep && area && { ...within(area, sweep), width: size * 0.25, angle: 25 },
  );
  let lying = untrack(() => cards.map(({ id }) => id));

  function arrive(element: HTMLElement, { id, seat, from }: Laid) {
    if (!area) return;
    const place = places[seat];
    if (lying.includes(id)) {
      lying = lying.filter((other) => other !== id);
    } else if (from) {
      noteLanding(id, inViewport(area, place));
      fly(element, { transform: transformOf(within(area, from), size) });
    } else {
      const seated = seatAt?.(seat);
      const outwards = { x: 2 * place.x - width / 2, y: 2 * place.y - height / 2 };
      const point = seated ? within(area, seated) : outwards;
      const start = { ...point, width: size * 0.4, angle: place.angle - 40 };
      fly(element, { transform: transformOf(start, size), opacity: 0 });
    }
  }
</script>

<div
  class="pile"
  style:--sweep="{paced(SWEEP_MS)}ms"
  bind:this={area}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#each size ? cards : [] as laid (laid.id)}
    {const won = $derived(laid.id === winner)}
    <div
      class={['card', { won, best: laid.id === best, lost: winner !== null && !won, swept }]}
      role="img"
      aria-label={label(laid.id, laid.seat)}
      data-card={laid.id}
      data-winner={won || undefined}
      data-best={laid.id === best || undefined}
      style:width="{size}px"
      style:z-index={Math.round(places[laid.seat].y)}
      style:transform={transformOf(swept || places[laid.seat], size)}
      {@attach (element) => untrack(() => arrive(element, laid))}
    >
      <div class="face">{@render card(laid.id)}</div>
      {@render tag?.(laid.seat, size)}
    </div>
  {/each}
</div>

<style>
  .pile {
    position: relative;
    width: 100%;
    height: 100%;
    isolation: isolate;
    pointer-events: none;
  }
  .card {
    position: absolute;
    top: 0;
    left: 0;
    aspect-ratio: 5 / 7;
  }
  .swept {
    opacity: 0;
    transition:
      transform var(--sweep) cubic-bezier(0.5, 0, 0.3, 1),
      opacity var(--sweep) cubic-bezier(0.9, 0, 1, 0.6);
  }
  .face {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: 7% / 5%;
    box-shadow:
      0 0 3px rgb(0 0 0 / 0.35),
      0 4px 14px rgb(0 0 0 / 0.35);
  }
  .face::after {
    content: '';
    position: absolute;
    inset: 0;
    background: var(--night);
    opacity: 0;
    transition: opacity 0.3s;
  }
  .lost .face::after {
    opacity: 0.3;
  }
  .best .face {
    box-shadow:
      0 0 0 1.5px var(--night),
      0 0 0 4px var(--gold),
      0 0 14px 4px rgb(240 190 90 / 0.5);
  }
  .won .face {
    box-shadow:
      0 0 0 1.5px var(--night),
      0 0 0 4px var(--gold),
      0 0 32px 6px rgb(240 190 90 / 0.6);
  }
  .won .face::after {
    background: linear-gradient(110deg, transparent 30%, rgb(255 255 240 / 0.85), transparent 70%);
    opacity: 1;
    transform: translateX(110%);
    transition: none;
    animation: gleam calc(0.8s * var(--tempo, 1)) calc(0.1s * var(--tempo, 1)) ease-in-out backwards;
  }
  @keyframes gleam {
    from {
      transform: translateX(-110%);
    }
  }
</style>
