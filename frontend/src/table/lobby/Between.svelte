<script lang="ts">
  // What a table offers between two matches: another game, and its season.
  import { games } from '../core/catalog';
  import { texts } from '../../lib/language.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Link } from '../../net/link';
  import { isHost } from '../core/roles';
  import { sends } from '../core/send';

  let { link, onseason }: { link: Link; onseason: () => void } = $props();

  const t = texts({
    en: { season: 'Season', switchTo: (game: string) => `Switch to ${game}` },
    de: { season: 'Saison', switchTo: (game) => `Zu ${game} wechseln` },
  });

  const table = $derived(link.state.table);
  const others = $derived(
    isHost(link.state) ? Object.keys(games).filter((name) => name !== table.game) : [],
  );
</script>

{#if others.length || table.finished_matches}
  <div>
    {#each others as game (game)}
      <button class="button" {@attach sends(link, { type: 'switch_game', game })}>
        <Icon name="swap" size={18} />{t.switchTo(games[game].title)}
      </button>
    {/each}
    {#if table.finished_matches}
      <button class="button" aria-haspopup="dialog" onclick={onseason}>
        <Icon name="medal" size={18} />{t.season}
      </button>
    {/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    font-size: 0.9375rem;
  }
  .button {
    flex: auto;
    gap: 6px;
    min-height: var(--tap);
    padding-inline: 8px;
  }
  .button > :global(svg) {
    color: var(--gold);
  }
</style>
