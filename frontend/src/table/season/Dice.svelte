<!-- A season's dice: how often each face fell, and who had the luck and who the skill. -->
<script lang="ts">
  import Name from '../../ui/name/Name.svelte';
  import type { DiceFigures, Standing } from '../../wire.gen';
  import { looksFair } from './fairness';
  import { byRank, signed } from './rating';
  import { figure, t } from './texts';
  import './picker.css';

  let { table, players }: { table: DiceFigures; players: Standing[] } = $props();

  const TURNS_A_GAME = 13;
  /** Anyone further down is one pick away. */
  const LISTED = 12;

  let picked = $state('');
  const threw = $derived(byRank(players).filter(({ dice }) => dice));
  const { faces, turns, luck, mistakes } = $derived(
    threw.find(({ id }) => id === picked)?.dice ?? table,
  );
  const count = $derived(faces.reduce((a, b) => a + b));
  const top = $derived(1.05 * Math.max(...faces));
  const aGame = (points: number, turns: number) => Math.round((points * TURNS_A_GAME) / turns);
</script>

<header class="picker">
  <h3>{t.dice}</h3>
  <select aria-label={t.diceOf} bind:value={picked}>
    <option value="">{t.wholeTable}</option>
    {#each threw as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
</header>
<ol aria-label={t.faces}>
  {#each faces as thrown, index (index)}
    <li>
      <span class="bar" style:--fair={count / 6 / top}>
        <i style:height="{(100 * thrown) / top}%"></i>
      </span>
      <b>{index + 1}</b>
      <small>{figure(thrown)}×</small>
    </li>
  {/each}
</ol>
<p>
  {t.thrown(figure(count), figure(count / 6))}
  {looksFair(faces) ? t.fair : t.rare}
</p>
<table>
  <thead>
    <tr>
      <th scope="col">{t.aGame}</th><th scope="col">{t.luck}</th><th scope="col">{t.mistakes}</th>
    </tr>
  </thead>
  <tbody>
    {#snippet cells(dice: Omit<DiceFigures, 'faces'>)}
      <td>{signed(aGame(dice.luck, dice.turns))}</td>
      <td>{signed(-aGame(dice.mistakes, dice.turns))}</td>
    {/snippet}
    <tr class="chosen">
      <th scope="row">{threw.find(({ id }) => id === picked)?.name ?? t.wholeTable}</th>
      {@render cells({ turns, luck, mistakes })}
    </tr>
    {#each picked ? [] : threw.slice(0, LISTED) as { id, name, dice } (id)}
      <tr>
        <th scope="row"><Name {name} among={threw} /></th>
        {#if dice}{@render cells(dice)}{/if}
      </tr>
    {/each}
  </tbody>
</table>
<p>{t.luckText}</p>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(2.6em, 1fr));
    padding: 0;
    text-align: center;
  }
  li {
    display: grid;
  }
  .bar {
    position: relative;
    display: flex;
    align-items: end;
    height: 64px;
    padding-inline: 14%;
  }
  .bar::after {
    content: '';
    position: absolute;
    inset: auto 0 calc(100% * var(--fair));
    border-top: 1px dashed var(--gold);
  }
  i {
    flex: 1;
    border-radius: 5px 5px 0 0;
    background: linear-gradient(#4d7bff, var(--cobalt));
  }
  b {
    font: 700 1.125em var(--font-title);
  }
  p,
  small,
  thead {
    color: var(--text-soft);
    font-size: 0.875rem;
  }
  table {
    width: 100%;
    table-layout: fixed;
    font-variant-numeric: tabular-nums;
    overflow-wrap: anywhere;
  }
  th,
  td {
    font-weight: 400;
    text-align: right;
  }
  th:first-child {
    width: 44%;
    text-align: left;
  }
  .chosen > * {
    color: var(--gold);
    font-weight: 650;
  }
</style>
