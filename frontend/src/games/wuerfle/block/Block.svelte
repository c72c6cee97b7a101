<!--
  The paper block. It fills its parent and scrolls if that is too low, and all of it scales with
  `--block-text`. Its columns are one player's games or, with `heading`, anything else.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Column, Option } from '../../../wire.gen';
  import { BONUS, BONUS_FROM, boxNames, LOWER, samePlace, UPPER, worth } from '../boxes';
  import type { Box, Place } from '../types';
  import BonusCell from './BonusCell.svelte';
  import BoxCell from './BoxCell.svelte';
  import PrintedDie from './PrintedDie.svelte';
  import { t } from './texts';

  interface Props {
    title: string;
    columns: Column[];
    heading?: Snippet<[number]>;
    /** So many columns belong together, and a heavier line parts them from the next. */
    group?: number;
    /** Shown under several columns. */
    grandTotal?: number;
    /** The column being played. */
    current?: number | null;
    options?: Option[];
    chosen?: Place | null;
    fresh?: Place | null;
    hinted?: Place;
    onpick?: (option: Option) => void;
  }
  let {
    title,
    columns,
    heading,
    group = 1,
    grandTotal,
    current,
    options,
    chosen,
    fresh,
    hinted,
    onpick,
  }: Props = $props();

  const several = $derived(columns.length > 1);
  const roomy = $derived(columns.length <= 2);
  let height = $state(0);
  let fullHeight = $state(0);
  let scrolled = $state(0);
  /** Rows lie hidden under the totals. */
  const more = $derived(fullHeight - scrolled - height > 4);

  const opensGroup = (column: number) => group > 1 && column % group === 0;
  const begun = (column: Column, boxes: Box[]) => boxes.some((box) => box in column.boxes);
</script>

{#snippet cells(box: Box)}
  {#each columns as { boxes }, column (column)}
    {const place = $derived({ column, box })}
    <td
      class={{ current: several && column === current, first: opensGroup(column) }}
      data-box={box}
      data-column={column}
    >
      <BoxCell
        name={several ? `${boxNames[box]}, ${t.game(column + 1)}` : boxNames[box]}
        points={boxes[box]}
        option={options?.find((option) => samePlace(option, place))}
        chosen={samePlace(chosen, place)}
        fresh={samePlace(fresh, place)}
        hinted={samePlace(hinted, place)}
        {onpick}
      />
    </td>
  {/each}
{/snippet}

{#snippet sums(name: string, sum: (column: Column) => number | false)}
  <tr class="sum">
    <th scope="row">{name}</th>
    {#each columns as column, index (index)}
      {const value = $derived(sum(column))}
      <td class={{ first: opensGroup(index) }}>{value === false ? '' : value}</td>
    {/each}
  </tr>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, and may hold no control) -->
<div
  tabindex={fullHeight > height ? 0 : undefined}
  class={['paper', { roomy, more, crowded: columns.length > 6 }]}
  bind:clientHeight={height}
  onscroll={(event) => (scrolled = event.currentTarget.scrollTop)}
>
  <table aria-label={title} bind:clientHeight={fullHeight}>
    <thead>
      <tr>
        <th class="title" scope="col"><bdi>{title}</bdi></th>
        {#each columns.keys() as column (column)}
          <th scope="col" class={{ current: several && column === current }}>
            {#if heading}
              {@render heading(column)}
            {:else if !several}
              {t.points}
            {:else}
              {columns.length <= 3 ? t.game(column + 1) : column + 1}
            {/if}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each UPPER as box, index (box)}
        <tr>
          <th scope="row">
            <PrintedDie face={index + 1} />
            {boxNames[box]}
          </th>
          {@render cells(box)}
        </tr>
      {/each}
      {@render sums(t.upper, (column) => begun(column, UPPER) && column.upper)}
      <tr class="sum half">
        <th scope="row">
          {t.bonus} <small class="always">{t.bonusRule(BONUS, BONUS_FROM)}</small>
        </th>
        {#each columns as column, index (index)}
          <td class={{ first: opensGroup(index) }}><BonusCell {column} {roomy} /></td>
        {/each}
      </tr>
      {#each LOWER as box (box)}
        <tr>
          <th scope="row">{boxNames[box]} <small>{worth(box)}</small></th>
          {@render cells(box)}
        </tr>
      {/each}
      {@render sums(t.lower, (column) => begun(column, LOWER) && column.lower)}
      {@render sums(t.extra, (column) => column.extra || false)}
    </tbody>
    <tfoot>
      {@render sums(t.total, (column) => begun(column, [...UPPER, ...LOWER]) && column.total)}
      {#if several && grandTotal !== undefined}
        <tr class="sum">
          <th scope="row">{t.grandTotal}</th>
          <td colspan={columns.length}>{grandTotal}</td>
        </tr>
      {/if}
    </tfoot>
  </table>
</div>

<style>
  .paper {
    height: 100%;
    overflow: hidden auto;
    overscroll-behavior-x: none;
    border-radius: 0.6em;
    background: var(--paper);
    box-shadow: var(--shadow);
    color: var(--ink);
    color-scheme: light;
    font-size: var(--block-text, 15px);
    line-height: 1;
    scrollbar-width: thin;
  }
  table {
    width: 100%;
    height: 100%;
    border-spacing: 0;
    table-layout: fixed;
  }
  tr {
    height: var(--block-row, 2em);
  }
  th,
  td {
    padding: 0;
    border-bottom: 1px solid var(--paper-rule);
    white-space: nowrap;
  }
  td {
    position: relative;
    border-left: 1px solid var(--paper-rule);
    text-align: center;
  }
  td.first {
    border-left: 2px solid var(--ink-soft);
  }
  td.current {
    background: #fffcf2;
  }

  th[scope='row'] {
    position: relative;
    padding-left: 0.6em;
    font-size: 0.87em;
    font-weight: 600;
    text-align: left;
  }
  .roomy th[scope='row'] {
    padding-left: 0.9em;
    font-size: 0.94em;
  }
  .crowded {
    font-size: calc(0.86 * var(--block-text, 15px));
  }
  .crowded tfoot .sum:last-child td {
    font-size: 1.25em;
  }
  small {
    display: none;
    color: var(--ink-soft);
    font-size: 0.8em;
    font-weight: 400;
  }
  small.always {
    display: inline;
  }
  .roomy small {
    position: absolute;
    top: calc(50% - 0.5em);
    right: 0.7em;
    display: block;
  }

  thead,
  tfoot {
    position: sticky;
    z-index: 2;
  }
  thead {
    top: 0;
  }
  thead th {
    border-bottom: 3px double var(--red-ink);
    background: var(--paper);
    color: var(--red-ink);
    font: 600 0.9em / 1 var(--font-title);
  }
  thead .current {
    background: var(--red-ink);
    color: var(--paper);
  }
  thead .title {
    width: 31%;
    padding-left: 0.45em;
    overflow: hidden;
    color: var(--pen);
    font: 700 1.5em / 1.25 var(--font-hand);
    text-align: left;
    text-overflow: ellipsis;
  }
  .roomy .title {
    width: 55%;
    padding-left: 0.55em;
  }

  .sum {
    height: 1.45em;
    background: var(--paper-shade);
  }
  tbody .sum th[scope='row'] {
    color: var(--ink-soft);
    font-size: 0.8em;
  }
  .roomy tbody .sum th[scope='row'] {
    padding-left: 1.05em;
  }
  .sum td {
    padding-right: 0.14em;
    color: var(--pen);
    font: 700 1.25em / 1 var(--font-hand);
  }
  .half > * {
    border-bottom: 2px solid var(--ink-soft);
  }
  tfoot {
    bottom: 0;
    box-shadow: 0 -2px 0 var(--ink);
  }
  .more tfoot {
    box-shadow:
      0 -2px 0 var(--ink),
      0 -9px 14px rgb(60 40 0 / 0.4);
  }
  tfoot .sum {
    height: 1.9em;
  }
  tfoot .sum th {
    font-family: var(--font-title);
    font-weight: 700;
  }
  tfoot .sum:last-child td {
    font-size: 1.6em;
  }
</style>
