<script lang="ts">
  // The way in for someone without a token. A device that knows its player walks straight through.
  import { onMount } from 'svelte';
  import { games } from '../games/registry';
  import { language, texts } from '../lib/language.svelte';
  import { fetchTable, joinTable, type Answer } from '../net/rest';
  import { tokenFor } from '../net/tokens';
  import { identity, type Identity } from '../player/identity.svelte';
  import IdentityForm from '../player/IdentityForm.svelte';
  import Seal from '../table/Seal.svelte';
  import LanguageButton from '../ui/LanguageButton.svelte';
  import Notice from '../ui/Notice.svelte';
  import { toastProblem } from '../ui/toast.svelte';
  import Waiting from '../ui/Waiting.svelte';
  import type { Problem, TableView } from '../wire.gen';
  import NotFound from './NotFound.svelte';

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
      full: 'Every seat is taken, but you can watch.',
      failed: 'No answer from the table',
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
      full: 'Alle Plätze sind besetzt, aber du kannst zuschauen.',
      failed: 'Der Tisch antwortet nicht',
      retry: 'Noch mal versuchen',
    },
  });

  let answer = $state.raw<Answer<TableView>>();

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

  onMount(knock);
</script>

{#if !answer}
  <Waiting />
{:else if answer.problem?.code === 'not_found'}
  <NotFound {code} />
{:else if answer.problem}
  <Notice
    title={t.failed}
    text={answer.problem.text[language.current]}
    action={{ label: t.retry, run: knock }}
  />
{:else}
  {const table = $derived(answer.value)}
  {const obstacle = $derived(
    table.phase !== 'lobby' ? t.playing : table.seats.length >= table.max_seats && t.full,
  )}
  <div class="page lamplit">
    <main>
      <nav>
        <p class="place">{games[table.game]?.title} · {t.table} <b>{code}</b></p>
        <LanguageButton />
      </nav>
      <h1>{t.title}</h1>
      <p class="company">
        {#if obstacle}
          {obstacle}
        {:else if table.seats.length}
          {t.here}
          {#each table.seats as seat (seat.id)}
            <span><Seal seal={seat.seal} size={22} /><bdi>{seat.name}</bdi></span>
          {/each}
        {:else}
          {t.first}
        {/if}
      </p>
      <IdentityForm action={obstacle ? t.watch : t.sit} onsubmit={join} />
    </main>
  </div>
{/if}

<style>
  .page {
    min-height: 100dvh;
    padding: var(--safe-top) 20px calc(20px + var(--safe-bottom));
  }
  main {
    max-width: 420px;
    margin-inline: auto;
  }
  nav {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-right: -16px;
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
    font-size: 2.25rem;
  }
  .company {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 12px;
    margin: 6px 0 20px;
    color: var(--text-soft);
  }
  span {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    color: var(--text);
  }
</style>
