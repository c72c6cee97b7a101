<!-- One box: written in pen, or open with what the dice would score in pencil. -->
<script lang="ts">
  import type { Option } from '../../../wire.gen';
  import Stroke from './Stroke.svelte';
  import { t } from './texts';

  interface Props {
    /** The box's name for a screen reader. */
    name: string;
    points: number | undefined;
    option: Option | undefined;
    chosen: boolean;
    /** Just written: the pen is seen at work. */
    fresh: boolean;
    hinted: boolean;
    onpick?: (option: Option) => void;
  }
  let { name, points, option, chosen, fresh, hinted, onpick }: Props = $props();

  const deed = ({ points, extra }: Option) =>
    (points ? t.write(points) : t.crossOut) + (extra ? t.plusExtra(extra) : '');
</script>

{#if points !== undefined}
  <span class={['pen', { fresh }]}>
    {#if points}{points}{:else}<Stroke label={t.crossedOut} />{/if}
  </span>
{:else if option}
  <button
    class={{ nothing: !option.points, hinted }}
    aria-label="{name}: {deed(option)}"
    aria-pressed={chosen}
    disabled={!onpick}
    data-option={option.points}
    onclick={() => onpick?.(option)}
  >
    {option.points}
    {#if option.extra}<small>+{option.extra}</small>{/if}
    {#if chosen}
      <svg class="check" viewBox="0 0 24 24"><path d="m6.5 12.5 4 4 7-8.5" /></svg>
    {/if}
  </button>
{/if}

<style>
  .pen,
  button {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    font: 1.55em / 1 var(--font-hand);
  }
  .pen {
    padding-right: 0.14em;
    color: var(--pen);
    font-weight: 700;
    rotate: -3deg;
  }
  .fresh {
    animation: write 0.5s ease-out;
  }
  @keyframes write {
    from {
      clip-path: inset(0 70% 0 0);
    }
    to {
      clip-path: inset(0 10% 0 0);
    }
  }

  button {
    container-type: inline-size;
    width: 100%;
    padding: 0;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--pencil);
    scroll-margin: 2.5em;
    touch-action: manipulation;
  }
  button:enabled {
    cursor: pointer;
  }
  button:enabled:not(.nothing, .hinted) {
    background: rgb(230 185 84 / 0.24);
  }
  .nothing {
    font-size: 1.15em;
  }
  button.hinted:enabled {
    z-index: 1;
    border-radius: 4px;
    background: #bff3dd;
    box-shadow: 0 0 0 3px #0b8a5c;
    color: var(--ink);
  }
  button:focus-visible {
    outline: 2px solid var(--pen);
    outline-offset: -2px;
  }
  button:enabled[aria-pressed='true'] {
    z-index: 1;
    border-radius: 4px;
    background: #fbe3a1;
    box-shadow: 0 0 0 2px var(--gold-deep);
    color: var(--ink);
    font-size: 1.55em;
  }
  small {
    position: absolute;
    right: 1px;
    bottom: 0;
    color: var(--red-ink);
    font: 700 0.38em / 1 var(--font-text);
  }

  .check {
    position: absolute;
    top: -0.4em;
    right: -0.1em;
    width: 0.75em;
    border-radius: 50%;
    background: var(--gold);
    box-shadow: 0 1px 3px rgb(60 40 0 / 0.6);
    fill: none;
    stroke: var(--on-gold);
    stroke-width: 2.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  @container (min-width: 90px) {
    .check {
      top: calc(50% - 0.5em);
      right: 0.2em;
      width: 1em;
    }
    small {
      position: static;
      margin-left: 0.5em;
      font-size: 0.5em;
    }
  }
  @media (hover: hover) {
    button:enabled:hover {
      color: var(--ink);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .fresh {
      animation: none;
    }
  }
</style>
