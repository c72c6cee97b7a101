<!-- The table under both kinds of dice. As a still picture it costs nothing during a throw. -->
<script lang="ts">
  import { project, type Camera } from './camera';
  import { DICE, RAIL, RIM, railPlace, type Tray } from './layout';
  import type { Vec } from './space';

  interface Props {
    tray: Tray;
    camera: Camera;
    fold: number;
    ringed: boolean[];
  }
  let { tray, camera, fold, ringed }: Props = $props();

  const id = $props.id();
  const side = $derived(tray.width / 2);
  const back = $derived(tray.depth / 2);
  const unit = $derived(project(camera, [0, 0, 0]).unit);

  function path(points: Vec[]): string {
    const spots = points.map((point) => project(camera, point));
    return `M${spots.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}`;
  }

  /** A level rectangle with round corners, starting at its near right corner. */
  function rounded(x: number, half: number, near: number, far: number, z: number, radius: number) {
    const points = [0, 1, 2, 3].flatMap((corner) =>
      Array.from({ length: 11 }, (_, step): Vec => {
        const angle = (corner - 1 + step / 10) * (Math.PI / 2);
        return [
          x + (corner < 2 ? 1 : -1) * (half - radius) + radius * Math.cos(angle),
          (corner % 3 ? far - radius : near + radius) + radius * Math.sin(angle),
          z,
        ];
      }),
    );
    return `${path(points)}Z`;
  }

  function ring(die: number, radius: number): string {
    const [x, y, z] = railPlace(tray, die);
    return rounded(x, radius, y - radius, y + radius, z, radius);
  }

  const frame = (z: number): string =>
    rounded(0, side + RIM.width, -back - RIM.width, back + RAIL.depth, z, 0.4);
  const well = (z: number): string => rounded(0, side, -back, back, z, 0.18);
  const line = (x1: number, y1: number, x2: number, y2: number): string =>
    path([
      [x1, y1, 0],
      [x2, y2, 0],
    ]);

  const rows = $derived(
    Array.from({ length: 12 }, (_, row) => back - ((row + 1) * tray.depth) / 13)
      .map((y) => line(-side, y, side, y))
      .join(''),
  );
  const upright = (x: number): string => line(x * side, -back, x * side, back);
</script>

<svg aria-hidden="true">
  <defs>
    <radialGradient id="{id}-floor" cx="0.44" cy="0.44" r="0.72">
      <stop offset="0" stop-color="#303b50" />
      <stop offset="0.55" stop-color="#212a3b" />
      <stop offset="1" stop-color="#141a27" />
    </radialGradient>
    <linearGradient id="{id}-rim" x1="0.2" y1="0" x2="0.7" y2="1">
      <stop offset="0" stop-color="#2d374b" />
      <stop offset="1" stop-color="#1d2534" />
    </linearGradient>
    <linearGradient id="{id}-gold" x1="0" y1="0" x2="1" y2="1">
      <stop offset="0" stop-color="#fff0bd" />
      <stop offset="0.45" stop-color="var(--gold)" />
      <stop offset="1" stop-color="#c4922c" />
    </linearGradient>
    <clipPath id="{id}-well"><path d={well(RIM.height)} /></clipPath>
  </defs>

  <path d={frame(-0.25)} fill="#080b11" />
  <path d={frame(RIM.height)} fill="url(#{id}-rim)" stroke="#46526c" />

  <g clip-path="url(#{id}-well)">
    <path d={well(RIM.height)} fill="#0d121b" />
    <path d={well(0)} fill="url(#{id}-floor)" />
    <g stroke="var(--paper)" opacity={1 - fold}>
      <path d={rows} stroke-opacity="0.085" />
      <path d={[-0.1, 0.27, 0.635].map(upright).join('')} stroke-opacity="0.05" />
      <path d={upright(-0.5) + upright(-0.475)} stroke="var(--bad)" stroke-opacity="0.2" />
    </g>
    <!-- The rim's shadow, from stacked strokes: a blur filter is slow on old phones. -->
    {#each [1, 2, 3, 4, 5, 6, 7] as step (step)}
      <path d={well(0)} stroke="#04060b" stroke-opacity="0.06" stroke-width={0.07 * step * unit} />
    {/each}
  </g>
  <path d={well(RIM.height)} stroke="var(--gold)" stroke-opacity="0.42" />

  {#each DICE as die (die)}
    <path d={ring(die, RAIL.ring)} fill="#161c29" stroke="#424d66" />
    <g class={['ring', { drawn: ringed[die] }]}>
      <path class="glow" d={ring(die, RAIL.ring)} stroke-width={0.13 * unit} />
      <path
        class="gold"
        d={ring(die, RAIL.ring)}
        pathLength="1"
        stroke="url(#{id}-gold)"
        stroke-width={0.055 * unit}
      />
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    /* Its own layer, so that moving dice do not repaint it. */
    will-change: transform;
  }

  .ring {
    opacity: 0;
    stroke-dashoffset: 1.1;
    transition:
      opacity 0.25s,
      stroke-dashoffset 0.45s ease-out;
  }

  .drawn {
    opacity: 1;
    stroke-dashoffset: 0;
  }

  .glow {
    fill: var(--gold);
    stroke: var(--gold);
    opacity: 0.14;
  }

  .gold {
    stroke-dasharray: 1.1;
  }

  @media (prefers-reduced-motion: reduce) {
    .ring {
      transition: none;
    }
  }
</style>
