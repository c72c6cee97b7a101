<script lang="ts">
  // The way in for someone without a token. A device that knows its player walks straight through.
  import { onMount } from 'svelte';
  import { games } from '../../games/registry';
  import { language, texts } from '../../lib/language.svelte';
  import { go } from '../../lib/router.svelte';
  import { fetchTable, joinTable, type Answer } from '../../net/rest';
  import { tokenFor } from '../../net/tokens';
  import { identity, type Identity } from '../../table/people/identity/identity.svelte';
  import IdentityForm from '../../table/people/identity/IdentityForm.svelte';
  import Seal from '../../ui/seal/Seal.svelte';
  import LanguageButton from '../../ui/LanguageButton.svelte';
  import { lazy } from '../../ui/lazy/lazy';
  import Notice from '../../ui/Notice.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { toastProblem } from '../../ui/toast.svelte';
  import Waiting from '../../ui/Waiting.svelte';
  import type { Problem, TableView } from '../../wire.gen';
  import CodeForm from '../start/CodeForm.svelte';
  import NotFound from '../NotFound.svelte';

  const LegalLinks = lazy(() => import('../../table/shell/LegalLinks.svelte'));

  let { code, ontoken }: { code: string; ontoken: (token: string) => void } = $props();

  const t = texts({
    en: {
      table: 'Table',
      title: 'Who’s playing?',
      first: 'You’re the first here, so you’ll be the host.',
      here: 'Already here:',
      sit: 'Take a seat',
      watch: 'Watch',
      playing: 'The match has begun. You can watch, and take a seat for the next one.',
      botSeat: 'The match has begun. You can watch, and ask to take over from a bot.',
      between: 'The last match is over. There is a seat for you in the next.',
      known: 'Already have a place here?',
      move: 'Still have the other device?',
      moveHow:
        'Choose “Switch device” in the table’s menu there. That also takes you from the browser into the installed app.',
      lost: 'Device gone, or its data cleared?',
      lostHow:
        'Join under any name and tell the host, who can give you your old place back from the menu, with your seat and your season.',
      full: 'Every seat is taken, but you can watch.',
      failed: 'No answer from the table',
      limited: 'One moment',
      retry: 'Try again',
    },
    de: {
      table: 'Tisch',
      title: 'Wer spielt mit?',
      first: 'Noch ist niemand da, also leitest du den Tisch.',
      here: 'Schon da:',
      sit: 'Platz nehmen',
      watch: 'Zuschauen',
      playing: 'Die Partie läuft schon. Du kannst zuschauen und bei der nächsten Platz nehmen.',
      botSeat:
        'Die Partie läuft schon. Du kannst zuschauen und fragen, ob du für einen Bot übernimmst.',
      between: 'Die letzte Partie ist vorbei. Bei der nächsten ist Platz für dich.',
      known: 'Du hast hier schon einen Platz?',
      move: 'Das andere Gerät ist noch da?',
      moveHow:
        'Wähl dort im Menü am Tisch „Gerät wechseln“. So kommst du auch vom Browser in die installierte App.',
      lost: 'Gerät weg oder Daten gelöscht?',
      lostHow:
        'Komm unter irgendeinem Namen dazu und sag der Tischleitung Bescheid. Sie kann dir im Menü deinen alten Platz zurückgeben, samt Saison.',
      full: 'Alle Plätze sind besetzt, aber du kannst zuschauen.',
      failed: 'Der Tisch antwortet nicht',
      limited: 'Einen Moment',
      retry: 'Noch mal versuchen',
    },
  });

  let answer = $state.raw<Answer<TableView>>();
  let returning = $state(false);

  async function join(who: Identity): Promise<Problem | null> {
    // Another tab may have joined in the meantime.
    const token = tokenFor(code);
    const { value, problem } = token
      ? { value: { token }, problem: null }
      : await joinTable(code, who);
    if (value) ontoken(value.token);
    return problem;
  }

  async function knock(): Promise<void> {
    answer = undefined;
    const found = await fetchTable(code);
    if (found.value && identity.current) {
      const problem = await join(identity.current);
      if (!problem) return;
      toastProblem(problem);
    }
    answer = found;
  }

  function whyNoSeat({ phase, seats, next_seats, max_seats }: TableView): string | null {
    const bots = seats.filter((seat) => seat.bot).map(({ id }) => id);
    if (phase === 'playing') return bots.length ? t.botSeat : t.playing;
    // After a match, bots make way for people.
    const taken = phase === 'lobby' ? seats : (next_seats ?? []).filter((id) => !bots.includes(id));
    return taken.length >= max_seats ? t.full : null;
  }

  function seatBrought(to: string): void {
    const token = tokenFor(code);
    if (to === code && token) ontoken(token);
    else go(to);
  }

  onMount(knock);
</script>

{#if !answer}
  <Waiting />
{:else if answer.problem?.code === 'not_found'}
  <NotFound {code} />
{:else if answer.problem}
  <Notice
    title={answer.problem.code === 'limited' ? t.limited : t.failed}
    text={answer.problem.text[language.current]}
    action={{ label: t.retry, run: knock }}
  />
{:else}
  {const table = $derived(answer.value)}
  {const obstacle = $derived(whyNoSeat(table))}
  <div class="page lamplit">
    <main>
      <nav>
        <p class="place">{games[table.game]?.title} · {t.table} <b translate="no">{code}</b></p>
        <LanguageButton />
      </nav>
      <h1>{t.title}</h1>
      <p class="company">
        {#if obstacle}
          {obstacle}
        {:else if table.phase === 'finished'}
          {t.between}
        {:else if table.seats.length}
          {t.here}
          {#each table.seats as seat (seat.id)}
            <span><Seal seal={seat.seal} size={22} /><bdi>{seat.name}</bdi></span>
          {/each}
        {:else}
          {t.first}
        {/if}
      </p>
      {#if table.seats.length || table.watchers.length}
        <button class="known" onclick={() => (returning = true)}>{t.known}</button>
      {/if}
      <IdentityForm action={obstacle ? t.watch : t.sit} onsubmit={join} />
      <LegalLinks />
    </main>
  </div>
  {#if returning}
    <Sheet title={t.known} onclose={() => (returning = false)}>
      <h3>{t.move}</h3>
      <p class="how">{t.moveHow}</p>
      <CodeForm onseat={seatBrought} />
      <h3>{t.lost}</h3>
      <p class="how">{t.lostHow}</p>
    </Sheet>
  {/if}
{/if}

<style>
  .page {
    min-height: 100dvh;
    padding: var(--safe-top) min(20px, 5vw) calc(20px + var(--safe-bottom));
  }
  main {
    max-width: 26.25rem;
    margin-inline: auto;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    margin-right: max(-16px, -5vw);
    font-size: 0.9375rem;
  }
  .place {
    color: var(--text-soft);
  }
  b {
    color: var(--gold);
    letter-spacing: 0.08em;
  }
  h1 {
    margin-top: max(0px, 14dvh - 84px);
    font-size: min(2.25rem, 15vw);
  }
  .company {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 12px;
    margin: 6px 0 20px;
    color: var(--text-soft);
  }
  .known {
    display: block;
    min-height: var(--tap);
    margin: -20px 0 6px;
    color: var(--gold);
    font-weight: 650;
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  h3 {
    font-size: 1.0625rem;
  }
  h3:not(:first-child) {
    margin-top: 28px;
  }
  .how {
    margin: 6px 0 14px;
    color: var(--text-soft);
  }
  span {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    color: var(--text);
    overflow-wrap: anywhere;
  }
</style>
