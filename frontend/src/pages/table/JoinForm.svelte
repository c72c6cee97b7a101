<script lang="ts">
  // The way in for someone without a token. A device that knows its player walks straight through.
  import { onMount } from 'svelte';
  import { games } from '../../games/registry';
  import { language, texts } from '../../lib/language.svelte';
  import { go } from '../../lib/router.svelte';
  import { fetchTable, joinTable, syncSession, type Answer } from '../../net/rest';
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
  import type { NewPlayer, Problem, Session, TableView } from '../../wire.gen';
  import CodeForm from '../start/CodeForm.svelte';
  import NotFound from '../NotFound.svelte';

  const IsThatYou = lazy(() => import('./IsThatYou.svelte'));
  const LegalLinks = lazy(() => import('../../table/shell/LegalLinks.svelte'));

  interface Props {
    code: string;
    /** This device's token, if that holds no place any more. */
    former: string | null;
    ownerKey: string | null;
    ontoken: (token: string) => void;
  }
  let { code, former, ownerKey, ontoken }: Props = $props();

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
        'Choose “Your devices” in the table’s menu there. That also takes you from the browser into the installed app.',
      lost: 'Device gone, or its data cleared?',
      lostHow:
        'Join under the name that you had here. The table’s owner can then let you in as yourself, with your season.',
      full: 'There are more of you than seats. Come in: the host can make room, or you play next.',
      enter: 'Come in',
      knock: 'Knock',
      knockHow: 'This table lets newcomers in by hand. Knock, and someone will answer.',
      closed: 'This table takes no new people',
      closedHow: 'Its owner can open the door.',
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
        'Wähl dort im Menü am Tisch „Deine Geräte“. So kommst du auch vom Browser in die installierte App.',
      lost: 'Gerät weg oder Daten gelöscht?',
      lostHow:
        'Komm unter deinem bisherigen Namen dazu. Wem der Tisch gehört, kann dich dann wieder als dich hereinlassen, samt Saison.',
      full: 'Ihr seid mehr, als es Plätze gibt. Komm rein: Die Tischleitung kann Platz schaffen, oder du bist danach dran.',
      enter: 'Reinkommen',
      knock: 'Anklopfen',
      knockHow: 'Dieser Tisch lässt Neue einzeln herein. Klopf an, dann macht dir jemand auf.',
      closed: 'Dieser Tisch nimmt niemanden mehr auf',
      closedHow: 'Wem er gehört, kann die Tür öffnen.',
      failed: 'Der Tisch antwortet nicht',
      limited: 'Einen Moment',
      retry: 'Noch mal versuchen',
    },
  });

  let answer = $state.raw<Answer<Session>>();
  /** Not known from outside a door. */
  let table = $state.raw<TableView | null>(null);
  /** They have typed a member's name. */
  let namesake = $state.raw<Identity | null>(null);
  const door = $derived(ownerKey ? 'open' : answer?.value?.door);
  let returning = $state(false);

  async function join(
    who: Identity,
    if_known: NewPlayer['if_known'] = 'ask',
  ): Promise<Problem | null> {
    // Another tab may have joined in the meantime.
    const token = tokenFor(code);
    const { value, problem } =
      token && token !== former
        ? { value: { token }, problem: null }
        : await joinTable(code, { ...who, if_known, owner_key: ownerKey }, former);
    if (value) ontoken(value.token);
    if (problem?.reason !== 'name_known') return problem;
    namesake = who;
    return null;
  }

  async function arrive(): Promise<void> {
    answer = undefined;
    const found = await syncSession(code, null);
    const { token, door } = found.value ?? {};
    // The browser has dropped its storage, but not the cookie.
    if (token && token !== former) return ontoken(token);
    if (found.value && identity.current && (door === 'open' || ownerKey)) {
      const problem = await join(identity.current);
      if (!problem && !namesake) return;
      toastProblem(problem);
    }
    if (door === 'open') table = (await fetchTable(code)).value;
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

  onMount(arrive);
</script>

{#if !answer}
  <Waiting />
{:else if answer.problem?.code === 'not_found'}
  <NotFound {code} />
{:else if answer.problem}
  <Notice
    title={answer.problem.code === 'limited' ? t.limited : t.failed}
    text={answer.problem.text[language.current]}
    action={{ label: t.retry, run: arrive }}
  />
{:else if door === 'closed'}
  <Notice title={t.closed} text={t.closedHow} action={{ label: t.retry, run: arrive }}>
    <button class="button" onclick={() => (returning = true)}>{t.known}</button>
  </Notice>
{:else}
  {const obstacle = $derived(door === 'knock' ? t.knockHow : table && whyNoSeat(table))}
  {const action = $derived(
    door === 'knock' ? t.knock : obstacle === t.full ? t.enter : obstacle ? t.watch : t.sit,
  )}
  <div class="page lamplit">
    <main>
      <nav>
        <p class="place">
          {games[answer.value.game]?.title} · <bdi>{answer.value.name ?? t.table}</bdi>
          <b translate="no">{code}</b>
        </p>
        <LanguageButton />
      </nav>
      <h1>{t.title}</h1>
      <p class="company">
        {#if obstacle}
          {obstacle}
        {:else if table?.phase === 'finished'}
          {t.between}
        {:else if table?.seats.length}
          {t.here}
          {#each table.seats as seat (seat.id)}
            <span><Seal seal={seat.seal} size={22} /><bdi>{seat.name}</bdi></span>
          {/each}
        {:else if table && !table.watchers.length}
          {t.first}
        {/if}
      </p>
      {#if !table || table.seats.length || table.watchers.length}
        <button class="known" onclick={() => (returning = true)}>{t.known}</button>
      {/if}
      <IdentityForm {action} onsubmit={(who) => join(who)} />
      <LegalLinks />
    </main>
  </div>
{/if}
{#if namesake}
  {const who = $derived(namesake)}
  <IsThatYou
    name={who.name}
    onanswer={(yes) => join(who, yes ? 'claim' : 'new')}
    onclose={() => (namesake = null)}
  />
{/if}
{#if returning}
  <Sheet title={t.known} onclose={() => (returning = false)}>
    <h3>{t.move}</h3>
    <p class="how">{t.moveHow}</p>
    <CodeForm onseat={seatBrought} />
    <h3>{t.lost}</h3>
    <p class="how">{t.lostHow}</p>
  </Sheet>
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
