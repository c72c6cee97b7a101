<!-- Bots and rules for the next match. Nothing changes until that one starts. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { texts } from '../../../lib/language.svelte';
  import TableSettings from '../../../table/lobby/TableSettings.svelte';
  import { rankNames } from '../../../table/core/roles';
  import Choice from '../../../ui/Choice.svelte';
  import Confirm from '../../../ui/Confirm.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import type { WuerfleSettings } from '../../../wire.gen';
  import Settings from '../Settings.svelte';
  import { identity } from '../../../table/people/identity/identity.svelte';
  import { tidyName } from '../../../table/people/identity/name';
  import Guests from './Guests.svelte';
  import type { SoloLink } from './link.svelte';
  import { FIRST_SETUP, rankOf } from './save';
  import { BOTS, MOST_SEATS, RANKS, YOU } from './seats';

  let { link, onclose }: { link: SoloLink; onclose: () => void } = $props();

  const t = texts({
    en: {
      title: 'Bots and rules',
      company: 'Opponents',
      alone: 'Just you and your record.',
      none: 'No bots.',
      person: (n: number) => `Player ${n}`,
      start: 'Start a new match',
      discardTitle: 'Give up this match?',
      discardText: 'Its scores are lost, and it won’t count for your record.',
      discard: 'Start anew',
    },
    de: {
      title: 'Bots und Regeln',
      company: 'Gegner',
      alone: 'Nur du und dein Rekord.',
      none: 'Keine Bots.',
      person: (n) => `Person ${n}`,
      start: 'Neue Partie starten',
      discardTitle: 'Diese Partie aufgeben?',
      discardText: 'Ihre Punkte gehen verloren, und sie zählt nicht für deine Bilanz.',
      discard: 'Neu anfangen',
    },
  });

  let { bots, ranks, settings } = $state.raw(untrack(() => link.setup));
  const { name, seal } = untrack(() => link.state.table.seats[YOU]);
  let people = $state([
    { name: identity.current ? name : '', seal },
    ...untrack(() => link.setup.guests),
  ]);
  let asking = $state(false);
  const mostBots = $derived(Math.min(BOTS.length, MOST_SEATS - people.length));
  const seated = $derived(Math.min(bots, mostBots));

  const company = $derived(
    Array.from({ length: mostBots + 1 }, (_, value) => {
      const names = BOTS.slice(0, value).map((bot) => bot.name);
      return {
        value,
        label: String(value),
        hint: names.join(', ') || (people.length > 1 ? t.none : t.alone),
      };
    }),
  );

  function change(next: Partial<WuerfleSettings>): void {
    settings = { ...settings, ...next };
    // The choice for all bots overrules those for each.
    if (next.bot_rank) ranks = FIRST_SETUP.ranks;
  }

  function start(): void {
    const [own, ...others] = $state
      .snapshot(people)
      .map((it) => ({ ...it, name: tidyName(it.name) }));
    if (own.name && own.name !== name) {
      identity.remember(own);
      void link.send({ type: 'rename', ...own });
    }
    const guests = others.map((it, n) => ({ ...it, name: it.name || t.person(n + 2) }));
    link.begin({ guests, bots: seated, ranks, settings });
    onclose();
  }
</script>

<Sheet title={t.title} {onclose}>
  <div class="choices">
    <Choice label={t.company} options={company} value={seated} onchange={(next) => (bots = next)} />
    {#each BOTS.slice(0, seated) as { name }, bot (name)}
      <Choice
        label={name}
        options={RANKS.map((value) => ({ value, label: rankNames[value] }))}
        value={rankOf({ guests: [], bots, ranks, settings }, bot + 1)}
        onchange={(rank) => (ranks = ranks.map((old, each) => (each === bot ? rank : old)))}
      />
    {/each}
    <Guests bind:people />
    <Settings solo {settings} disabled={false} onchange={change} />
    <TableSettings {settings} disabled={false} onchange={change} />
  </div>
  <footer>
    <button class="button primary" onclick={() => (link.underWay ? (asking = true) : start())}>
      {t.start}
    </button>
  </footer>
</Sheet>

{#if asking}
  <Confirm
    title={t.discardTitle}
    text={t.discardText}
    action={t.discard}
    onconfirm={start}
    onclose={() => (asking = false)}
  />
{/if}

<style>
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
  }
  /* Reaches over the sheet's padding, so that nothing scrolls past beneath it. */
  footer {
    --below: calc(20px + var(--safe-bottom));
    position: sticky;
    bottom: calc(-1 * var(--below));
    display: grid;
    margin: 16px -20px calc(-1 * var(--below));
    padding: 12px 20px var(--below);
    border-top: 1px solid var(--line);
    background: var(--table);
  }
  @media (max-height: 27em) {
    footer {
      position: static;
    }
  }
</style>
