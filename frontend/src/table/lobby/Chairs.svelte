<script lang="ts">
  // Under the lobby's players: the ways to fill a chair, or to leave one's own.
  import { texts } from '../../lib/language.svelte';
  import Icon, { type IconName } from '../../ui/Icon.svelte';
  import type { Command, Link } from '../../net/link';
  import { isHost } from '../core/roles';
  import { sends } from '../core/send';

  let { link, title, present }: { link: Link; title: string; present: number } = $props();

  const t = texts({
    en: {
      addBot: 'Add a bot',
      shuffle: 'Shuffle the seats',
      sit: 'Take a seat',
      sitOut: 'Sit this one out',
      fill: (game: string, fewest: number) =>
        `${game} needs ${fewest} players. At the start, bots take the empty chairs.`,
    },
    de: {
      addBot: 'Bot dazusetzen',
      shuffle: 'Plätze mischen',
      sit: 'Platz nehmen',
      sitOut: 'Ich setze aus',
      fill: (game, fewest) =>
        `${game} braucht ${fewest} am Tisch. Beim Start setzen sich Bots auf die leeren Stühle.`,
    },
  });

  const table = $derived(link.state.table);
  const host = $derived(isHost(link.state));
  const seated = $derived(link.state.you !== null);
  const order = $derived(table.seats.map(({ id }) => id).join());
  /** Drawn anew after each change of the order, and never that order itself. */
  const shuffled = $derived.by(() => {
    const draws = order.split(',').map((id) => ({ id, draw: Math.random() }));
    const ids = draws.sort((a, b) => a.draw - b.draw).map(({ id }) => id);
    return ids.join() === order ? ids.reverse() : ids;
  });
</script>

{#snippet chair(label: string, icon: IconName, command: Command)}
  <button class="chair" {@attach sends(link, command)}>
    <span><Icon name={icon} size={20} /></span>{label}
  </button>
{/snippet}

{#if host && table.seats.length < table.max_seats}
  {@render chair(t.addBot, 'plus', { type: 'add_bot' })}
{/if}
{#if host && table.seats.length > 2}
  {@render chair(t.shuffle, 'shuffle', { type: 'reorder', players: shuffled })}
{/if}
<!-- Anyone but the host takes a seat with the screen's main button. -->
{#if seated || (host && present < table.max_seats)}
  {@render chair(seated ? t.sitOut : t.sit, seated ? 'eye' : 'check', {
    type: seated ? 'sit_out' : 'sit',
  })}
{/if}
{#if table.min_seats > Math.max(1, table.lineup?.seats.length ?? present)}<p>
    {t.fill(title, table.min_seats)}
  </p>{/if}

<style>
  .chair {
    display: flex;
    align-items: center;
    gap: 14px;
    width: 100%;
    min-height: 50px;
    border-radius: 8px;
    color: var(--gold);
    font-weight: 650;
    overflow-wrap: anywhere;
    text-align: start;
  }
  .chair:global([aria-disabled='true']) {
    opacity: 0.45;
  }
  .chair span {
    display: grid;
    flex: none;
    place-items: center;
    width: 42px;
    height: 42px;
    border: 1.5px dashed;
    border-radius: 50%;
  }
  p {
    margin-bottom: 8px;
    color: var(--text-soft);
    font-size: 0.875rem;
  }
</style>
