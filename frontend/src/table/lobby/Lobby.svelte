<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameEntry, GameScreens } from '../core/game';
  import { texts } from '../../lib/language.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Link } from '../../net/link';
  import Players from '../people/Players.svelte';
  import { hostName, isHost, myself } from '../core/roles';
  import Screen from '../../ui/Screen.svelte';
  import { sends } from '../core/send';
  import NotHere from './NotHere.svelte';
  import Between from './Between.svelte';
  import Chairs from './Chairs.svelte';
  import Length from './Length.svelte';
  import LinkOffer from '../owner/LinkOffer.svelte';
  import Proposal from './Proposal.svelte';
  import Rules from './Rules.svelte';

  interface Props {
    link: Link;
    game: GameEntry;
    screens?: GameScreens;
    invite?: Snippet<[small?: boolean]>;
    onopen: (panel: 'guide' | 'screen' | 'season') => void;
  }
  let { link, game, screens, invite, onopen }: Props = $props();

  const t = texts({
    en: {
      guide: 'How to play',
      screen: 'Show on a big screen',
      players: 'At the table',
      rules: 'House rules',
      start: 'Start the match',
      sit: 'Take a seat',
      hostPicks: 'The host picks',
      wait: 'Wait for a seat',
      queued: 'You get the next free seat, or one at the rematch.',
      noHost: 'Waiting for a host …',
      taken: (count: number, most: number) => `${count} of ${most} seats`,
      waiting: (host: string) => `Waiting for ${host} to start …`,
    },
    de: {
      guide: 'So geht’s',
      screen: 'Auf großem Bildschirm zeigen',
      players: 'Am Tisch',
      rules: 'Hausregeln',
      start: 'Partie starten',
      sit: 'Platz nehmen',
      hostPicks: 'Wählt die Tischleitung',
      wait: 'Auf einen Platz warten',
      queued: 'Du bekommst den nächsten freien Platz, oder einen bei der Revanche.',
      noHost: 'Warten auf eine Tischleitung …',
      taken: (count, most) => `${count} von ${most} Plätzen`,
      waiting: (host) => `Warten, bis ${host} startet …`,
    },
  });

  const table = $derived(link.state.table);
  const host = $derived(isHost(link.state));
  // Someone who is absent makes way for someone who is here.
  const present = $derived(table.seats.filter((seat) => !seat.absent).length);

  /** The button that led here is gone, as after a change of game. */
  function takeLostFocus(heading: HTMLElement): void {
    if (document.activeElement === document.body) heading.focus({ preventScroll: true });
  }
</script>

<Screen>
  <div class="lobby">
    <div class="heading">
      <span class="emblem"><game.Emblem /></span>
      <h1 tabindex="-1" {@attach takeLostFocus}>{game.title}</h1>
      <button class="button quiet" onclick={() => onopen('guide')}>
        <Icon name="book" size={18} />{t.guide}
      </button>
    </div>
    <div class="column">
      <div class={['between', { filled: host || table.finished_matches }]}>
        <Between {link} onseason={() => onopen('season')} />
      </div>
      {#if table.proposal}<Proposal {link} />{/if}
      <!-- Regulars know the way, and a crowd needs the room. -->
      {@render invite?.(table.finished_matches > 0 || table.seats.length > 6)}
      <section>
        <header>
          <h2>{t.players}</h2>
          <span>{t.taken(table.seats.length, table.max_seats)}</span>
        </header>
        <Players {link} />
        <Chairs {link} title={game.title} {present} />
      </section>
      {#if invite}
        <button class="button" onclick={() => onopen('screen')}>
          <Icon name="screen" size={20} />{t.screen}
        </button>
        <LinkOffer {link} />
      {/if}
    </div>
    <section class="rules">
      <header>
        <h2>{t.rules}</h2>
        {#if !host}<span>{t.hostPicks}</span>{/if}
      </header>
      <div class="column">
        {#if screens}<Rules {link} {screens} />{/if}
      </div>
    </section>
  </div>

  {#snippet actions()}
    {const name = $derived(hostName(link.state))}
    <div class="go">
      <div class="length">
        {#if table.estimate}<Length estimate={table.estimate} />{/if}
      </div>
      {#if host}
        <NotHere {link} />
        <button
          class="button primary"
          {@attach sends(link, { type: 'start', without_offline: true })}
        >
          {t.start}
        </button>
      {:else if link.state.you !== null}
        <p role="status">{name ? t.waiting(name) : t.noHost}</p>
      {:else if present < table.max_seats}
        <button class="button primary" {@attach sends(link, { type: 'sit' })}>
          {t.sit}
        </button>
      {:else if myself(link.state)?.plays_next}
        <p role="status">{t.queued}</p>
      {:else}
        <button class="button primary" {@attach sends(link, { type: 'sit', wait: true })}>
          {t.wait}
        </button>
      {/if}
    </div>
  {/snippet}
</Screen>

<style>
  .lobby,
  .column,
  .rules {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 16px;
  }
  .lobby {
    align-items: start;
    max-width: 30rem;
    margin-inline: auto;
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: center;
    gap: 0 12px;
    margin-bottom: -4px;
  }
  .emblem {
    display: grid;
    flex: none;
    place-items: center;
    width: 52px;
    height: 52px;
  }
  /* These two keep the room for parts that arrive later, so that nothing jumps. */
  .between {
    display: none;
    min-height: var(--tap);
  }
  .filled {
    display: block;
  }
  .length {
    min-height: 20px;
  }
  .go {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    gap: 6px;
    margin-top: -2px;
  }
  .go > .button {
    justify-self: center;
    width: 25rem;
  }
  h1 {
    flex: 1;
    outline: 0;
    font-size: 2rem;
    font-weight: 700;
  }
  .quiet {
    padding-inline: 4px;
    font-size: 0.9375rem;
  }
  section {
    padding: 16px 16px 8px;
    border-radius: 20px;
    background: var(--raised);
    box-shadow: inset 0 1px 0 rgb(255 255 255 / 0.06);
  }
  .rules {
    padding-bottom: 16px;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 4px 8px;
    justify-content: space-between;
  }
  h2 {
    margin-bottom: 4px;
    font-size: 1.25rem;
  }
  .rules h2 {
    margin-bottom: -4px;
  }
  header span {
    color: var(--text-soft);
    font-size: 0.875rem;
  }
  @media (max-width: 17em) {
    section {
      padding-inline: 8px;
    }
    h1 {
      font-size: 1.5rem;
    }
  }
  @media (min-width: 51em) {
    .lobby {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 20px;
      max-width: 59rem;
    }
  }
</style>
