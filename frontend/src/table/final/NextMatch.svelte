<script lang="ts">
  // Who is in for the next match, and the ways to change that.
  import { language, texts } from '../../lib/language.svelte';
  import type { PersonView } from '../../wire.gen';
  import type { Link } from '../../net/link';
  import Icon from '../../ui/Icon.svelte';
  import { games } from '../core/catalog';
  import LinkOffer from '../owner/LinkOffer.svelte';
  import { isHost, isolated, myself } from '../core/roles';
  import { sends } from '../core/send';
  import { isIn, nextLineup } from './lineup';

  let { link, onseason }: { link: Link; onseason: () => void } = $props();

  const t = texts({
    en: {
      title: 'Next match',
      playing: 'Playing:',
      bots: (count: number) => (count === 1 ? 'a bot' : `${count} bots`),
      waiting: 'Next in line:',
      resting: 'Sitting out:',
      sitOut: 'Sit this one out',
      sit: 'Count me in',
      season: 'Season',
      switchTo: (game: string) => `Switch to ${game}`,
    },
    de: {
      title: 'Nächste Partie',
      playing: 'Dabei:',
      bots: (count) => (count === 1 ? 'ein Bot' : `${count} Bots`),
      waiting: 'Danach dran:',
      resting: 'Nicht dabei:',
      sitOut: 'Ich setze aus',
      sit: 'Ich bin dabei',
      season: 'Saison',
      switchTo: (game) => `Zu ${game} wechseln`,
    },
  });

  const id = $props.id();
  const table = $derived(link.state.table);
  const me = $derived(myself(link.state));
  const { playing, bots, waiting, resting } = $derived(nextLineup(table));
  const others = $derived(
    isHost(link.state) ? Object.keys(games).filter((name) => name !== table.game) : [],
  );

  function names(people: PersonView[], ...more: string[]): string {
    const all = [...people.map(({ name }) => isolated(name)), ...more];
    return new Intl.ListFormat(language.current).format(all);
  }
</script>

<section aria-labelledby={id}>
  <header>
    <h2 {id}>{t.title}</h2>
    {#if me}<button {@attach sends(link, { type: isIn(link.state) ? 'sit_out' : 'sit' })}>
        {isIn(link.state) ? t.sitOut : t.sit}
      </button>{/if}
  </header>
  <div aria-live="polite">
    {#if playing.length}<p>
        <span>{t.playing}</span>
        {bots ? names(playing, t.bots(bots)) : names(playing)}
      </p>{/if}
    {#if waiting.length}<p><span>{t.waiting}</span> {names(waiting)}</p>{/if}
    {#if resting.length}<p class="resting">{t.resting} {names(resting)}</p>{/if}
  </div>
  <footer>
    {#each others as game (game)}
      <button
        class="button"
        {@attach sends(link, { type: 'switch_game', game, keep_minutes: true })}
      >
        <Icon name="swap" size={18} />{t.switchTo(games[game].title)}
      </button>
    {/each}
    <button class="button" aria-haspopup="dialog" onclick={onseason}>
      <Icon name="medal" size={18} />{t.season}
    </button>
  </footer>
</section>
<div class="offer"><LinkOffer {link} /></div>

<style>
  section {
    max-width: 27.5rem;
    margin: 0 auto 20px;
    padding: 4px 12px 12px;
    border: 1px solid var(--gold-deep);
    border-radius: 20px;
    background: var(--table);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    min-width: 0;
    padding-left: 4px;
    font-size: 1.25rem;
  }
  footer {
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
  header button {
    min-height: var(--tap);
    padding-inline: 4px;
    border-radius: 8px;
    color: var(--gold);
    font-size: 0.9375rem;
    font-weight: 650;
  }
  .offer {
    --below: 20px;
    max-width: 27.5rem;
    margin-inline: auto;
  }
  section > div {
    margin: 0 4px 12px;
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }
  span,
  .resting {
    color: var(--text-soft);
  }
</style>
