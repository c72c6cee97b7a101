<!--
  Up to eight lines, each with its own colour, its own mark and its name at its end. It scales with
  the font size; `--chart-height` sets its height and `--chart-ground` its background.
-->
<script lang="ts">
  import { withMinus } from '../../lib/minus';
  import Name from '../name/Name.svelte';
  import { spread, ticks } from './chart';

  interface Props {
    title: string;
    /** What the steps from left to right are, such as rounds. */
    axis: string;
    /** The number of the first step. */
    first?: number;
    /** The level that is always shown. */
    base?: number;
    /** A line begins at its first value that is not null. */
    lines: { name: string; values: (number | null)[]; colour?: string; strong?: boolean }[];
  }
  let { title, axis, first = 0, base = 0, lines }: Props = $props();

  const STYLES = [
    ['#f0c35c', 'M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0'],
    ['#6db7ff', 'M-.9-.9h1.8v1.8h-1.8z'],
    ['#ff8f80', 'M0-1.2 1.2.9h-2.4z'],
    ['#6fcf97', 'M0-1.3 1.2 0 0 1.3-1.2 0z'],
    ['#cfa4ff', 'M-.4-1.2h.8v.8h.8v.8h-.8v.8h-.8v-.8h-.8v-.8h.8z'],
    ['#f3ecdc', 'M0 1.2 1.2-.9h-2.4z'],
    ['#5fd8d8', 'M-1-1h2l-2 2h2z'],
    ['#ff9fd0', 'M-.45-1.2h.9v2.4h-.9z'],
  ];

  const known = (line: Props['lines'][0]) => line.values.filter((value) => value !== null);
  const colourOf = (index: number) => lines[index].colour ?? STYLES[index % STYLES.length][0];

  let width = $state(0);
  let height = $state(0);
  /** The font size in pixels. */
  let em = $state(16);

  const values = $derived(lines.flatMap(known));
  const levels = $derived(ticks(Math.min(base, ...values), Math.max(base, ...values), 6));
  const last = $derived(Math.max(1, ...lines.map((line) => line.values.length - 1)));
  const left = $derived((base ? 2.6 : 2.2) * em);
  const right = $derived(width - Math.min(7.5 * em, Math.max(0.28 * width, 4.8 * em)));
  const bottom = $derived(height - 1.6 * em);
  const steps = $derived(ticks(0, last, (right - left) / (2 * em)).filter((step) => step <= last));

  const x = (step: number) => left + ((right - left) * step) / last;
  const y = (value: number) =>
    bottom - ((bottom - 0.6 * em) * (value - levels[0])) / (levels[levels.length - 1] - levels[0]);
  const ends = $derived(
    spread(
      lines.map((line) => y(line.values.at(-1) ?? base)),
      1.05 * em,
      bottom,
    ),
  );
  const described = $derived([
    `${axis} ${first}–${first + last}`,
    ...lines.map((line) => `${line.name}: ${known(line).map(withMinus).join(', ')}`),
  ]);
</script>

<figure>
  <figcaption>{title}</figcaption>
  <div
    class="plot"
    role="img"
    aria-label={described.join('. ')}
    bind:clientWidth={width}
    bind:clientHeight={height}
  >
    <span class="ruler" bind:clientWidth={em}></span>
    {#if width}
      <svg>
        {#each levels as level (level)}
          <path class={['level', { zero: level === base }]} d="M{left} {y(level)}H{right}" />
          <text x={left - 0.5 * em} y={y(level)} text-anchor="end">{withMinus(level)}</text>
        {/each}
        {#each steps as step (step)}
          <text x={x(step)} y={bottom + em} text-anchor="middle">{first + step}</text>
        {/each}
        <text x={right + 1.2 * em} y={bottom + em}>{axis}</text>
        {#each lines as line, index (index)}
          {const mark = STYLES[index % STYLES.length][1]}
          {const colour = $derived(colourOf(index))}
          {const points = $derived(
            line.values.flatMap((value, step) => (value === null ? [] : `${x(step)} ${y(value)}`)),
          )}
          <g style:fill={colour}>
            <polyline
              class={{ strong: line.strong }}
              points={points.join(' ')}
              style:stroke={colour}
            />
            {#if (right - left) / last > 0.5 * em}
              {#each points as point, step (step)}
                <path d={mark} transform="translate({point}) scale({0.18 * em})" />
              {/each}
            {/if}
            <path
              d={mark}
              transform="translate({right + 0.8 * em} {ends[index]}) scale({0.26 * em})"
            />
          </g>
        {/each}
      </svg>
      {#each lines as line, index (index)}
        <span
          class="name"
          style:top="{ends[index]}px"
          style:left="{right + 1.35 * em}px"
          style:color={colourOf(index)}
        >
          <Name name={line.name} among={lines} />
        </span>
      {/each}
    {/if}
  </div>
</figure>

<style>
  figure {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 0.5em;
    padding: 0.8em 0.6em 0.6em;
    border-radius: var(--radius);
    background: var(--chart-ground, var(--table));
  }
  figcaption {
    padding-left: 0.3em;
    font: 600 1.0625em / 1.2 var(--font-title);
  }
  .plot {
    position: relative;
    min-height: var(--chart-height, 14em);
  }
  .ruler {
    position: absolute;
    width: 1em;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  text {
    fill: var(--text-soft);
    font-size: 0.72em;
    dominant-baseline: central;
  }
  .level {
    stroke: var(--line);
  }
  .zero {
    stroke: var(--text-soft);
  }
  polyline {
    fill: none;
    stroke-width: 0.1em;
    stroke-linejoin: round;
  }
  .strong {
    stroke-width: 0.19em;
  }
  .name {
    position: absolute;
    right: 0;
    font-size: 0.8em;
    font-weight: 650;
    translate: 0 -50%;
  }
</style>
