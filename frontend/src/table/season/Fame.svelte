<!-- What outlasts a season: its champion, and the table's records. -->
<script lang="ts">
  import type { Link } from '../../net/link';
  import { games } from '../core/catalog';
  import Laurels from '../final/Laurels.svelte';
  import { fetched } from '../people/members/fetched.svelte';
  import Facts from './Facts.svelte';
  import { fetchFame } from './fetch';
  import { days, figure, t } from './texts';

  /** With `crown` it shows only that season's champions. */
  let { link, crown }: { link: Link; crown?: number } = $props();

  const { code, season, finished_matches, revision } = $derived(link.state.table);
  const answer = fetched(
    () => `${season} ${finished_matches} ${revision}`,
    () => fetchFame(code),
  );
  const { champions, records } = $derived(answer()?.value ?? { champions: [], records: [] });
  const crowned = $derived(champions.filter((it) => it.season === crown).map((it) => it.player));
</script>

{#if !crown}
  <Facts
    title={t.hall}
    facts={champions.map(({ player, season, matches }) => ({
      player,
      text: `${t.season(season)} · ${t.count(matches)}`,
      value: String(player.rating),
    }))}
  />
  <Facts
    title={t.records}
    facts={records.map(({ player, kind, game, value, at }) => ({
      player,
      text: [game && games[game]?.title, t.record[kind], days(at, at)].filter(Boolean).join(' · '),
      value: figure(value),
    }))}
  />
{:else if crowned.length}
  <div>
    <Laurels seals={crowned.map(({ seal }) => seal)} />
    <p>
      {#each crowned as { id, name } (id)}<bdi>{name}</bdi>{/each}
      <small>{t.champion(crown)}</small>
    </p>
  </div>
{/if}

<style>
  div {
    overflow: hidden;
    isolation: isolate;
  }
  p {
    display: grid;
    font: 700 1.5rem var(--font-title);
    text-align: center;
    overflow-wrap: anywhere;
  }
  small {
    color: var(--gold);
    font: 600 1em / 1.1 var(--font-hand);
  }
</style>
