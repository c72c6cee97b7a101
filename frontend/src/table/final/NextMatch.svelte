<script lang="ts">
  // Who is in for the next match, and the ways to change that.
  import { list } from '../../lib/i18n/format';
  import { t } from '../../lib/i18n/language.svelte';
  import type { PersonView } from '../../wire.gen';
  import type { Link } from '../../net/link';
  import Icon from '../../ui/Icon.svelte';
  import { games } from '../core/catalog';
  import LinkOffer from '../owner/links/LinkOffer.svelte';
  import { isHost, isolated, myself } from '../core/roles';
  import { sends } from '../core/send';
  import type { Panel } from '../shell/menu/Menu.svelte';
  import { isIn, nextLineup } from './lineup';

  let { link, onopen }: { link: Link; onopen: (panel: Panel) => void } = $props();

  const id = $props.id();
  const table = $derived(link.state.table);
  const me = $derived(myself(link.state));
  const { playing, bots, waiting, resting } = $derived(nextLineup(table));
  const others = $derived(
    isHost(link.state) ? Object.keys(games).filter((name) => name !== table.game) : [],
  );

  function names(people: PersonView[], ...more: string[]): string {
    return list([...people.map(({ name }) => isolated(name)), ...more]);
  }
</script>

<section aria-labelledby={id}>
  <header>
    <h2 {id}>{t('final.nextMatch.title')}</h2>
    {#if me}<button {@attach sends(link, { type: isIn(link.state) ? 'sit_out' : 'sit' })}>
        {isIn(link.state) ? t('final.nextMatch.sitOut') : t('final.nextMatch.sit')}
      </button>{/if}
  </header>
  <div aria-live="polite">
    {#if playing.length}<p>
        <span>{t('final.nextMatch.playing')}</span>
        {bots ? names(playing, t('final.nextMatch.bots', { count: bots })) : names(playing)}
      </p>{/if}
    {#if waiting.length}<p><span>{t('final.nextMatch.waiting')}</span> {names(waiting)}</p>{/if}
    {#if resting.length}<p class="resting">{t('final.nextMatch.resting')} {names(resting)}</p>{/if}
  </div>
  <footer>
    {#each others as game (game)}
      <button
        class="button"
        {@attach sends(link, { type: 'switch_game', game, keep_minutes: true })}
      >
        <Icon name="swap" size={18} />{t('final.nextMatch.switchTo', { game: games[game].title })}
      </button>
    {/each}
    <button class="button" aria-haspopup="dialog" onclick={() => onopen('season')}>
      <Icon name="medal" size={18} />{t('final.nextMatch.season')}
    </button>
  </footer>
</section>
<div class="offer"><LinkOffer {link} onopen={() => onopen('ownerLink')} /></div>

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
