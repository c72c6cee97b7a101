<!-- The thirteen boxes at a glance, with what the dice would give, for deciding what to keep. -->
<script lang="ts">
  import { texts } from '../../../lib/language.svelte';
  import { dead } from '../../../ui/dead';
  import type { Column, Option } from '../../../wire.gen';
  import { boxNames, LOWER, par, samePlace, UPPER } from '../boxes';
  import type { Box, Place } from '../types';
  import PrintedDie from './PrintedDie.svelte';
  import { t as printed } from './texts';

  interface Props {
    /** This player's. */
    columns: Column[];
    /** Null if all are open. */
    current: number | null;
    options: Option[];
    chosen: Place | null;
    /** Why no box can be picked just now. */
    locked: string | null;
    onpick: (option: Option) => void;
  }
  let { columns, current, options, chosen, locked, onpick }: Props = $props();

  const t = texts({
    en: {
      title: 'Open boxes',
      par: 'Bonus',
      lower: ['3 alike', '4 alike', 'House', 'Small', 'Large', 'Würfle', 'Chance'],
    },
    de: {
      title: 'Freie Felder',
      par: 'Bonus',
      lower: ['3er', '4er', 'House', 'Klein', 'Groß', 'Würfle', 'Chance'],
    },
  });

  const inPlay = $derived(current === null ? columns : [columns[current]]);
  const lead = $derived(current === null ? undefined : par(columns[current].boxes));
  /** With all columns open, the first that gives the most. The sheet has the others. */
  const best = (box: Box): Option | undefined =>
    options
      .filter((it) => it.box === box)
      .sort((a, b) => b.points + b.extra - a.points - a.extra)[0];

  const nameOf = ({ box, column }: Option): string =>
    current === null ? `${boxNames[box]}, ${printed.game(column + 1)}` : boxNames[box];
</script>

{#snippet cell(box: Box, index: number)}
  {const option = $derived(best(box))}
  {#snippet sign()}
    {#if UPPER.includes(box)}<PrintedDie face={index + 1} />{:else}<small>
        {t.lower[index]}
      </small>{/if}
  {/snippet}
  {#if option}
    <button
      class={{ gives: option.points }}
      aria-label="{nameOf(option)}, {option.points + option.extra}"
      aria-pressed={samePlace(chosen, option)}
      data-meaning={samePlace(chosen, option) ? 'write' : 'pick'}
      data-quick={box}
      onclick={() => onpick(option)}
      {@attach dead(locked)}
    >
      {@render sign()}<b>{option.points + option.extra}</b>
    </button>
  {:else}
    {const written = $derived(inPlay.every(({ boxes }) => box in boxes))}
    <span class={{ written }} aria-hidden="true">
      {@render sign()}<b>{written && current !== null ? inPlay[0].boxes[box] || '–' : ''}</b>
    </span>
  {/if}
{/snippet}

<div role="group" aria-label={t.title}>
  {#each UPPER as box, index (box)}{@render cell(box, index)}{/each}
  <span class="par" aria-hidden="true">
    {#if lead}<small>{t.par}</small><b>{lead}</b>{/if}
  </span>
  {#each LOWER as box, index (box)}{@render cell(box, index)}{/each}
</div>

<style>
  div {
    display: grid;
    grid-template: repeat(2, minmax(0, 1fr)) / repeat(7, minmax(0, 1fr));
    gap: 1px;
    height: 100%;
    overflow: hidden;
    border-radius: 9px;
    background: var(--paper-rule);
    color: var(--ink);
    color-scheme: only light;
    font-size: min(1rem, 5vw);
    line-height: 1;
  }
  div > * {
    display: grid;
    grid-template: 1fr 1.2em / minmax(0, 1fr);
    place-items: center;
    padding-top: 2px;
    border-radius: 0;
    background: var(--paper);
    outline-color: var(--pen);
    outline-offset: -3px;
  }
  div :global(svg) {
    width: 1em;
    margin: 0;
  }
  small {
    font-size: 0.6875em;
    font-weight: 650;
    white-space: nowrap;
  }
  b {
    padding-right: 0.14em;
    color: var(--pencil);
    font: 400 1.125em / 0.9 var(--font-hand);
  }
  .gives {
    background: #f5e3b2;
  }
  .gives b {
    color: var(--ink);
    font-size: 1.4em;
    font-weight: 700;
  }
  .written {
    background: #cfc3a5;
  }
  .written > :global(svg) {
    opacity: 0.4;
  }
  .written small {
    font-weight: 400;
    text-decoration: line-through;
  }
  .written b {
    color: var(--pen);
  }
  .par {
    background: var(--paper-shade);
  }
  [aria-pressed='true'] {
    background: var(--gold);
    box-shadow: inset 0 0 0 2px var(--on-gold);
  }
</style>
