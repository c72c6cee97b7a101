<!-- The standings on a sheet of paper. It scales with the font size. -->
<script lang="ts">
  import type { GameStandings, Season } from '../../wire.gen';
  import Name from '../../ui/name/Name.svelte';
  import Seal from '../../ui/seal/Seal.svelte';
  import { figure, t } from './texts';

  interface Props {
    standings: Season | GameStandings;
    me?: string | null;
    /** The most rows to show. */
    rows?: number;
    big?: boolean;
  }
  let { standings, me = null, rows, big = false }: Props = $props();

  const unit = $derived('unit' in standings ? standings.unit : 'place');
</script>

{#snippet cell(value: number | null, digits = 0)}
  {#if value === null}
    <span aria-hidden="true">–</span><span class="visually-hidden">{t.none}</span>
  {:else}
    {figure(value, digits)}
  {/if}
{/snippet}

<div class={['paper', { big }]}>
  <table aria-label={t.standings}>
    <thead>
      <tr>
        <th scope="col" class="names">{t.player}</th>
        <th scope="col">{t.wins}</th>
        <th scope="col">{t.matches}</th>
        <th scope="col">{t.average[unit]}</th>
        <th scope="col">{t.best[unit]}</th>
      </tr>
    </thead>
    <tbody>
      {#each standings.players.slice(0, rows) as player (player.id)}
        <tr class={{ you: player.id === me }}>
          <th scope="row">
            <span class="who">
              <span class={['place', { leads: player.place === 1 && player.wins > 0 }]}>
                {player.place}
              </span>
              <Seal seal={player.seal} size={big ? 34 : 24} />
              <Name name={player.name} among={standings.players} />
              {#if player.bot || player.id === me}
                <span class="visually-hidden">({player.bot ? 'Bot' : t.you})</span>
              {/if}
            </span>
          </th>
          <td class="wins">{player.wins}</td>
          <td>{player.matches}</td>
          <td>{@render cell(player.average, 1)}</td>
          <td>{@render cell(player.best)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .paper {
    position: relative;
    overflow: hidden;
    border-radius: var(--radius);
    background: linear-gradient(160deg, var(--paper) 40%, var(--paper-shade));
    color: var(--ink);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-variant-numeric: tabular-nums;
  }
  thead th {
    width: 4.1em;
    padding: 0.7em 0 0.4em;
    color: var(--ink-soft);
    font-size: 0.6875em;
    font-weight: 650;
    line-height: 1.1;
    vertical-align: bottom;
  }
  .big thead th {
    width: 5.6em;
  }
  .big thead th:last-child {
    width: 7em;
  }
  .paper thead .names {
    width: auto;
    padding-left: 1em;
    text-align: left;
  }
  tbody tr {
    height: 2.6em;
    border-top: 1px solid var(--paper-rule);
  }
  .big tbody tr {
    height: 1.85em;
  }
  .you {
    background: rgb(230 185 84 / 0.25);
  }
  .who {
    display: flex;
    gap: 0.3em;
    align-items: center;
    padding-left: 0.3em;
    font-weight: 650;
  }
  .place {
    flex: none;
    width: 1.6em;
    border-radius: 50%;
    color: var(--ink-soft);
    font: 700 0.8125em / 1.6 var(--font-title);
  }
  .leads {
    background: linear-gradient(#f8df9b, #d9a73e);
    color: var(--on-gold);
  }
  td {
    padding: 0;
    color: var(--pen);
    font-size: 0.9375em;
    text-align: center;
  }
  .wins {
    font: 700 1.25em / 1 var(--font-title);
  }
  /* The name gets a line of its own, above the figures. */
  @media (max-width: 22em) {
    .paper:not(.big) {
      tr {
        display: grid;
        grid-template-columns: repeat(4, minmax(0, 1fr));
        align-items: baseline;
        height: auto;
        padding-block: 0.3em;
      }
      thead th {
        width: auto;
        padding-block: 0.2em;
      }
      th:first-child {
        grid-column: 1 / -1;
      }
    }
  }
</style>
