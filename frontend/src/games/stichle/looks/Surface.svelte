<script lang="ts">
  // The table's surface in its rim, painted once for each size. It fills its parent and takes its corners.
  import { looks, type TableName } from './looks.svelte';
  import { PAINTERS } from './tables';

  interface Props {
    table?: TableName;
    /** Below 1, a preview shows more of the surface than would fit. */
    scale?: number;
  }
  let { table = looks.table, scale = 1 }: Props = $props();

  let width = $state(0);
  let height = $state(0);

  function paint(canvas: HTMLCanvasElement): () => void {
    const density = Math.min(devicePixelRatio, 2);
    const [across, down, factor] = [width, height, scale];
    let wanted = across > 0 && down > 0;
    PAINTERS[table]().then(
      (painter) => {
        const pen = canvas.getContext('2d');
        if (!wanted || !pen) return;
        canvas.width = across * density;
        canvas.height = down * density;
        pen.scale(density * factor, density * factor);
        painter(pen, across / factor, down / factor);
      },
      // Without the line, the plain colour will do.
      () => {},
    );
    return () => (wanted = false);
  }
</script>

<div
  class={['surface', table]}
  data-surface={table}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#key table}<canvas aria-hidden="true" {@attach paint}></canvas>{/key}
</div>

<style>
  .surface,
  .surface::after,
  canvas {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }
  canvas {
    width: 100%;
    height: 100%;
  }
  .surface {
    background: var(--ground);
    forced-color-adjust: none;
    box-shadow: var(--shadow);
  }
  .surface::after {
    content: '';
    box-shadow:
      inset 0 0 0 1px #150c07,
      inset 0 0 0 0.16em var(--rim),
      inset 0 0 0 0.36em var(--bevel),
      inset 0 0 0 calc(0.36em + 1px) var(--inlay),
      inset 0 0.3em 1.6em 0.3em var(--shade, rgb(0 0 0 / 0.45));
  }
  .baize {
    --ground: #1f6a48;
    --rim: #6b4322;
    --bevel: #4a2b14;
    --inlay: rgb(230 185 84 / 0.55);
  }
  .tapestry {
    --ground: #57181c;
    --rim: #b58a3a;
    --bevel: #1d2c48;
    --inlay: #cf9f45;
  }
  .vellum {
    --ground: #dfc793;
    --rim: #4a2414;
    --bevel: #6e381d;
    --inlay: #b8862a;
    --shade: rgb(110 62 16 / 0.45);
  }
  .slate {
    --ground: #38424d;
    --rim: #66727e;
    --bevel: #272e36;
    --inlay: rgb(255 255 255 / 0.16);
  }
  /* What lies on the surface takes these from the parent that they share, which names it. */
  :global([data-on='vellum']) {
    --words: #33200e;
    --urgent-words: #7d1a10;
    --words-shadow: none;
    --table-focus: #33200e;
    --place-card: linear-gradient(#3d2616, #28170c);
  }
  :global([data-on='tapestry']) {
    --words-plate: rgb(38 8 11 / 0.88);
    --place-card: linear-gradient(#1a2640, #101829);
  }
  :global([data-on='slate']) {
    --place-card: linear-gradient(#1b2027, #101318);
  }
</style>
