<!-- When the people who are here don't fit the seats or the time: the fix, in one tap. -->
<script lang="ts">
  import { language, texts } from '../../lib/language.svelte';
  import type { Link } from '../../net/link';
  import { dead } from '../../ui/dead';
  import { games } from '../core/catalog';
  import { hostName, isHost } from '../core/roles';
  import { send, whyOffline } from '../core/send';

  let { link }: { link: Link } = $props();

  const t = texts({
    en: {
      seats: (people: number, most: number) =>
        `${people} want to play, and there are ${most} seats.`,
      time: (minutes: number) => `That’s longer than ${minutes} minutes.`,
      minutes: (minutes: number) => `keep to ${minutes} minutes`,
      ask: (host: string, what: string) => `${host} can make room with one tap: ${what}.`,
    },
    de: {
      seats: (people, most) => `${people} wollen spielen, es gibt ${most} Plätze.`,
      time: (minutes) => `Das dauert länger als ${minutes} Minuten.`,
      minutes: (minutes) => `auf ${minutes} Minuten begrenzen`,
      ask: (host, what) => `${host} kann mit einem Tipp Platz schaffen: ${what}.`,
    },
  });

  const { proposal, max_seats, game, settings, phase } = $derived(link.state.table);
  const minutes = $derived((proposal?.settings.minutes as number | undefined) ?? settings.minutes);
  const what = $derived.by(() => {
    const changes = Object.keys(proposal?.settings ?? {});
    const parts = changes.flatMap((name) => games[game].remedies?.[name] ?? []);
    if (minutes && changes.includes('minutes')) parts.push(t.minutes(minutes));
    return new Intl.ListFormat(language.current).format(parts);
  });
  let sending = $state(false);

  async function accept(changes: Record<string, unknown>): Promise<void> {
    // This button goes with the final screen, and its link would with it.
    const table = link;
    sending = true;
    if (phase === 'lobby' || (await send(table, { type: 'to_lobby' })))
      await send(table, { type: 'configure', settings: changes });
    sending = false;
  }
</script>

{#if proposal && isHost(link.state)}
  <div data-proposal>
    <p role="status">
      {proposal.why === 'seats' ? t.seats(proposal.people, max_seats) : t.time(minutes ?? 0)}
    </p>
    <button
      class="button"
      aria-busy={sending || undefined}
      onclick={() => accept(proposal.settings)}
      {@attach dead(whyOffline(link))}
    >
      {what[0].toUpperCase()}{what.slice(1)}
    </button>
  </div>
{:else if proposal?.why === 'seats'}
  <div data-proposal>
    <p role="status">
      {t.seats(proposal.people, max_seats)}
      {t.ask(hostName(link.state) ?? '', what)}
    </p>
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    margin-bottom: var(--below, 0);
    padding: 10px 12px 12px;
    border: 1px solid var(--gold-deep);
    border-radius: 20px;
    background: #2c2a22;
    font-size: 0.9375rem;
    text-align: center;
  }
  .button {
    border-color: var(--gold);
    background: var(--night);
    color: var(--gold);
  }
</style>
