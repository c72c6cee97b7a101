<script lang="ts">
  // Who is at the table, with what the host may do about them in the current phase.
  import { flip } from 'svelte/animate';
  import { prefersReducedMotion } from 'svelte/motion';
  import { later } from '../app/later';
  import { texts } from '../lib/language.svelte';
  import Icon from '../ui/Icon.svelte';
  import { toastProblem } from '../ui/toast.svelte';
  import type { PersonView, SeatView } from '../wire.gen';
  import type { Link } from './link';
  import { isHost, isolated, rankNames } from './roles';
  import Seal from './Seal.svelte';
  import SeatBadge from './SeatBadge.svelte';

  const Confirm = later(() => import('../ui/Confirm.svelte'));
  const IdentitySheet = later(() => import('../player/IdentitySheet.svelte'));
  const RankSheet = later(() => import('./lobby/RankSheet.svelte'));

  let { link }: { link: Link } = $props();

  const t = texts({
    en: {
      seats: 'Seats',
      watchers: 'Not playing',
      you: 'You',
      host: 'Host',
      away: 'Away',
      absent: 'Sitting out today',
      queued: 'Waiting for a seat',
      bench: (name: string) => `Start without ${name}`,
      standIn: 'Stand-in is playing',
      edit: 'Change name and seal',
      remove: 'Remove',
      up: (name: string) => `Move ${name} up`,
      removeOne: (name: string) => `Remove ${name}`,
      removeTitle: (name: string) => `Remove ${name}?`,
      removeText: 'They can come back with the code or the link.',
      removeSeatText: 'A bot takes over the seat and its score.',
    },
    de: {
      seats: 'Plätze',
      watchers: 'Spielen nicht mit',
      you: 'Du',
      host: 'Tischleitung',
      away: 'Abwesend',
      absent: 'Setzt heute aus',
      queued: 'Wartet auf einen Platz',
      bench: (name) => `Ohne ${name} anfangen`,
      standIn: 'Vertretung spielt',
      edit: 'Name und Wappen ändern',
      remove: 'Entfernen',
      up: (name) => `${name} nach oben`,
      removeOne: (name) => `${name} entfernen`,
      removeTitle: (name) => `${name} entfernen?`,
      removeText: 'Mit dem Code oder dem Link ist der Weg zurück offen.',
      removeSeatText: 'Ein Bot übernimmt den Platz und die Punkte.',
    },
  });

  const table = $derived(link.state.table);
  const host = $derived(isHost(link.state));
  const lobby = $derived(table.phase === 'lobby');
  let ranking = $state<string | null>(null);
  const ranked = $derived(host && lobby && table.seats.find((seat) => seat.id === ranking));
  let editing = $state(false);
  let removing = $state.raw<PersonView | SeatView | null>(null);

  function roles(seat: SeatView, index: number): string {
    const gone = seat.absent && table.phase !== 'playing' ? t.absent : t.away;
    const presence = seat.stand_in ? t.standIn : !seat.online && gone;
    const parts = seat.bot
      ? ['Bot', rankNames[seat.rank ?? table.settings.bot_rank]]
      : [index === link.state.you && t.you, index === table.host && t.host, presence];
    return parts.filter(Boolean).join(' · ');
  }

  function watcherRoles({ id, online, plays_next }: PersonView): string {
    const presence = online ? plays_next && t.queued : plays_next ? t.absent : t.away;
    const parts = [id === link.state.me && t.you, id === table.host_id && t.host, presence];
    return parts.filter(Boolean).join(' · ');
  }

  function moveUp(index: number): void {
    const players = table.seats.map((seat) => seat.id);
    players.splice(index - 1, 2, players[index], players[index - 1]);
    link.send({ type: 'reorder', players }).then(toastProblem);
  }

  function remove(person: PersonView): void {
    link.send({ type: 'remove', player: person.id }).then(toastProblem);
  }
</script>

{#snippet action(person: PersonView, bot: boolean)}
  {#if person.id === link.state.me}
    <button class="icon-button" aria-label={t.edit} onclick={() => (editing = true)}>
      <Icon name="pencil" size={19} />
    </button>
  {:else if host && (lobby || !bot)}
    <button
      class="icon-button"
      aria-label={t.removeOne(person.name)}
      onclick={() => (bot ? remove(person) : (removing = person))}
    >
      <Icon name="close" size={19} />
    </button>
  {/if}
{/snippet}

<ol aria-label={t.seats}>
  {#each table.seats as seat, index (seat.id)}
    <li animate:flip={{ duration: prefersReducedMotion.current ? 0 : 220 }}>
      <SeatBadge {seat} size={42} now={() => link.now()} />
      {#if host && lobby && seat.bot}
        <button class="words" aria-haspopup="dialog" onclick={() => (ranking = seat.id)}>
          <bdi>{seat.name}</bdi>
          <small>{roles(seat, index)}<Icon name="pencil" size={13} /></small>
        </button>
      {:else}
        <span class="words"><bdi>{seat.name}</bdi><small>{roles(seat, index)}</small></span>
      {/if}
      {#if host && lobby && !seat.online && !seat.absent}
        <button
          class="icon-button"
          aria-label={t.bench(seat.name)}
          title={t.bench(seat.name)}
          onclick={() => link.send({ type: 'sit_out', player: seat.id }).then(toastProblem)}
        >
          <Icon name="pause" size={19} />
        </button>
      {/if}
      {#if host && lobby && index > 0}
        <button class="icon-button" aria-label={t.up(seat.name)} onclick={() => moveUp(index)}>
          <Icon name="chevron-up" />
        </button>
      {/if}
      {@render action(seat, seat.bot)}
    </li>
  {/each}
</ol>

{#if table.watchers.length}
  <h3>{t.watchers}</h3>
  <ul aria-label={t.watchers}>
    {#each table.watchers as watcher (watcher.id)}
      <li>
        <Seal seal={watcher.seal} size={30} />
        <span class="words">
          <bdi>{watcher.name}</bdi><small>{watcherRoles(watcher)}</small>
        </span>
        {@render action(watcher, false)}
      </li>
    {/each}
  </ul>
{/if}

{#if ranked}<RankSheet {link} bot={ranked} onclose={() => (ranking = null)} />{/if}
{#if editing}<IdentitySheet {link} onclose={() => (editing = false)} />{/if}
{#if removing}
  {const person = $derived(removing)}
  <Confirm
    title={t.removeTitle(isolated(person.name))}
    text={!lobby && 'bot' in person ? t.removeSeatText : t.removeText}
    action={t.remove}
    onconfirm={() => remove(person)}
    onclose={() => (removing = null)}
  />
{/if}

<style>
  ol,
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    min-height: 58px;
    animation: arrive 0.35s var(--ease);
  }
  li + li {
    border-top: 1px solid rgb(255 255 255 / 0.06);
  }
  ul li {
    min-height: 48px;
    padding-left: 6px;
  }
  h3 {
    margin-top: 12px;
    color: var(--text-soft);
    font-size: 1rem;
  }
  .words {
    display: grid;
    flex: 1;
    justify-items: start;
    min-width: 0;
    margin-left: 14px;
    line-height: 1.3;
  }
  bdi {
    max-width: 100%;
    overflow: hidden;
    font-size: 1.0625rem;
    font-weight: 650;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    color: var(--text-soft);
    font-size: 0.8125rem;
  }
  button.words {
    align-content: center;
    min-height: var(--tap);
    border-radius: 6px;
  }
  button small {
    display: flex;
    align-items: center;
    gap: 6px;
    color: var(--gold);
  }
  .icon-button:last-child {
    margin-right: -8px;
  }
  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
</style>
