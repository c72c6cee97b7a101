<script lang="ts">
  // The way in for someone without a token. A device that knows its player walks straight through.
  import { untrack } from 'svelte';
  import { games } from '../../games/registry';
  import { language, texts } from '../../lib/language.svelte';
  import { go } from '../../lib/router.svelte';
  import { canStore } from '../../lib/storage';
  import { fetchTable, joinTable, syncSession, type Answer } from '../../net/rest';
  import { ownerLink, tokenFor } from '../../net/tokens';
  import { identity, type Identity } from '../../table/people/identity/identity.svelte';
  import IdentityForm from '../../table/people/identity/IdentityForm.svelte';
  import Seal from '../../ui/seal/Seal.svelte';
  import LanguageButton from '../../ui/LanguageButton.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { toastProblem } from '../../ui/toast.svelte';
  import Waiting from '../../ui/Waiting.svelte';
  import type { Problem, Session, TableView } from '../../wire.gen';
  import NotFound from '../NotFound.svelte';
  import { hasLeft, noteAttempt, type IfKnown, type Keys } from './entry';
  import IsThatYou from './IsThatYou.svelte';
  import NoStorage from './NoStorage.svelte';
  import Returning from './Returning.svelte';
  import LegalLinks from '../../table/shell/LegalLinks.svelte';

  interface Props extends Keys {
    code: string;
    /** This device's token, if that holds no place any more. */
    former: string | null;
    /** They have just taken a knock back, to ask in this way. */
    again?: IfKnown;
    ontoken: (token: string) => void;
  }
  let { code, former, invite, ownerKey, again, ontoken }: Props = $props();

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
      full: 'There are more of you than seats. Come in: the host can make room, or you play next.',
      enter: 'Come in',
      knock: 'Knock',
      knockHow: 'This table lets newcomers in by hand. Knock, and someone will answer.',
      linkHow:
        'With only the code, you knock and someone at the table lets you in. Its link lets you in at once.',
      oldLink: 'This link is out of date. Knock, or ask someone at the table for the new one.',
      claim: 'Ask for my place',
      claimHow: 'Enter the name that you had here.',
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
      full: 'Ihr seid mehr, als es Plätze gibt. Komm rein: Die Tischleitung kann Platz schaffen, oder du bist danach dran.',
      enter: 'Reinkommen',
      knock: 'Anklopfen',
      knockHow: 'Dieser Tisch lässt Neue einzeln herein. Klopf an, dann macht dir jemand auf.',
      linkHow:
        'Nur mit dem Code klopfst du an, und jemand am Tisch macht dir auf. Mit dem Link bist du sofort drin.',
      oldLink: 'Dieser Link ist veraltet. Klopf an oder frag am Tisch nach dem neuen.',
      claim: 'Um meinen Platz bitten',
      claimHow: 'Gib den Namen ein, den du hier hattest.',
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
  const knocks = $derived(!ownerKey && answer?.value?.knocks);
  let ifKnown = $derived(again ?? 'ask');
  let returning = $state(false);
  const stores = canStore();

  async function join(who: Identity, how = ifKnown): Promise<Problem | null> {
    noteAttempt(code, { ifKnown: how, invite, ownerKey });
    // Another tab may have joined in the meantime.
    const token = tokenFor(code);
    const { value, problem } =
      token && token !== former
        ? { value: { token }, problem: null }
        : await joinTable(code, { ...who, if_known: how, invite, owner_key: ownerKey }, former);
    if (value) ontoken(value.token);
    if (problem?.reason !== 'name_known') return problem;
    namesake = who;
    return null;
  }

  async function arrive(): Promise<void> {
    const keys = { invite, ownerKey };
    const stale = () => keys.invite !== invite || keys.ownerKey !== ownerKey;
    answer = undefined;
    returning = false;
    const found = await syncSession(code, null, invite);
    if (stale()) return;
    const { token, knocks } = found.value ?? {};
    // The browser has dropped its storage, but not the cookie.
    if (token && token !== former) return ontoken(token);
    const straightIn = (!knocks || ownerKey) && stores && !hasLeft(code);
    if (found.value && identity.current && (again || straightIn)) {
      const problem = await join(identity.current);
      if (!problem && !namesake) return;
      toastProblem(problem);
    }
    table = knocks === false ? (await fetchTable(code, invite)).value : null;
    if (!stale()) answer = found;
  }

  function claim(): void {
    ifKnown = 'claim';
    returning = false;
  }

  function whyNoSeat({ phase, seats, next_seats, max_seats }: TableView): string | null {
    const bots = seats.filter((seat) => seat.bot).map(({ id }) => id);
    if (phase === 'playing') return bots.length ? t.botSeat : t.playing;
    // After a match, bots make way for people.
    const taken = phase === 'lobby' ? seats : (next_seats ?? []).filter((id) => !bots.includes(id));
    return taken.length >= max_seats ? t.full : null;
  }

  /** What stands between the newcomer and a seat, and the button's words for it. */
  function prospect(): [string | null, string] {
    if (ifKnown === 'claim') return [t.claimHow, t.claim];
    if (knocks) return [door === 'knock' ? t.knockHow : invite ? t.oldLink : t.linkHow, t.knock];
    const why = table && whyNoSeat(table);
    return [why, why === t.full ? t.enter : why ? t.watch : t.sit];
  }

  function seatBrought(to: string): void {
    const token = tokenFor(code);
    if (to === code && token) ontoken(token);
    else go(to);
  }

  // Anew when a link is opened or pasted while the form is showing.
  $effect(() => {
    void [invite, ownerKey];
    void untrack(arrive);
  });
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
  {const [obstacle, action] = $derived(prospect())}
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
      {#if !stores}<NoStorage ownerLink={ownerLink(code)} />{/if}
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
  <Returning
    title={t.known}
    closed={door === 'closed'}
    onseat={seatBrought}
    onclaim={door === 'link' && knocks ? claim : undefined}
    onclose={() => (returning = false)}
  />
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
  span {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    color: var(--text);
    overflow-wrap: anywhere;
  }
</style>
