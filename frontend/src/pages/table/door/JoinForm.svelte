<script lang="ts">
  // The way in for someone without a token. A device that knows its player walks straight through.
  import { untrack } from 'svelte';
  import { games } from '../../../games/registry';
  import { language, texts } from '../../../lib/language.svelte';
  import { go } from '../../../lib/router.svelte';
  import { canStore } from '../../../lib/storage';
  import { fetchTable, joinTable, syncSession, type Answer } from '../../../net/rest';
  import { ownerLink, tokenFor } from '../../../net/tokens';
  import { identity } from '../../../table/people/identity/identity.svelte';
  import NameForm from '../../../table/people/identity/NameForm.svelte';
  import LampScene from '../../../ui/LampScene.svelte';
  import LanguageButton from '../../../ui/LanguageButton.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { toastProblem } from '../../../ui/toast.svelte';
  import Waiting from '../../../ui/Waiting.svelte';
  import type { Problem, Session, TableView } from '../../../wire.gen';
  import NotFound from '../../NotFound.svelte';
  import { hasLeft, lastAttempt, noteAttempt, type IfKnown, type Keys } from './entry';
  import IsThatYou from './IsThatYou.svelte';
  import NoStorage from './NoStorage.svelte';
  import Returning from './Returning.svelte';
  import LegalLinks from '../../../table/shell/LegalLinks.svelte';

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
      more: (count: number) => `and ${count} more`,
      sit: 'Take a seat',
      watch: 'Watch',
      playing: 'The match has begun. You can watch, and take a seat for the next one.',
      botSeat: 'The match has begun. You can watch, and ask to take over from a bot.',
      between: 'The last match is over. There is a seat for you in the next.',
      full: 'There are more of you than seats. Come in: the host can make room, or you play next.',
      enter: 'Come in',
      known: 'Already have a place here?',
      knock: 'Knock',
      knockHow: 'This table lets newcomers in by hand. Knock, and someone will answer.',
      linkHow: 'Knock, and someone lets you in. The table’s link lets you in at once.',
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
      more: (count) => `und ${count} weitere`,
      sit: 'Platz nehmen',
      watch: 'Zuschauen',
      playing: 'Die Partie läuft schon. Schau zu und spiel bei der nächsten mit.',
      botSeat: 'Die Partie läuft schon. Schau zu oder übernimm für einen Bot.',
      between: 'Die letzte Partie ist vorbei. Bei der nächsten ist Platz für dich.',
      full: 'Ihr seid mehr, als es Plätze gibt. Komm rein: Die Tischleitung kann Platz schaffen, oder du bist danach dran.',
      enter: 'Reinkommen',
      known: 'Du hast hier schon einen Platz?',
      knock: 'Anklopfen',
      knockHow: 'Dieser Tisch lässt Neue einzeln herein. Klopf an, dann macht dir jemand auf.',
      linkHow: 'Klopf an, dann öffnet jemand. Mit dem Link bist du sofort drin.',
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
  const NAMED = 3;

  let answer = $state.raw<Answer<Session>>();
  /** Not known from outside a door. */
  let table = $state.raw<TableView | null>(null);
  /** They have typed a member's name. */
  let namesake = $state<string | null>(null);
  const door = $derived(ownerKey ? 'open' : answer?.value?.door);
  const knocks = $derived(!ownerKey && answer?.value?.knocks);
  let ifKnown = $derived(again ?? 'ask');
  let returning = $state(false);
  const stores = canStore();
  const company = $derived(table ? [...table.seats, ...table.watchers] : []);

  /** Someone new has no identity until a table has let them in and given them a seal. */
  const knownName = () => identity.current?.name ?? lastAttempt(code).name;

  async function join(name: string, how = ifKnown): Promise<Problem | null> {
    const seal = identity.current?.seal;
    noteAttempt(code, { name, ifKnown: how, invite, ownerKey });
    // Another tab may have joined in the meantime.
    const token = tokenFor(code);
    const { value, problem } =
      token && token !== former
        ? { value: { token }, problem: null }
        : await joinTable(code, { name, seal, if_known: how, invite, owner_key: ownerKey }, former);
    if (value && seal) identity.remember({ name, seal });
    if (value) ontoken(value.token);
    if (problem?.reason !== 'name_known') return problem;
    namesake = name;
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
    const name = again ? knownName() : straightIn && identity.current?.name;
    if (found.value && name) {
      const problem = await join(name);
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

  /** What the newcomer should know first, if anything, and the button's words. */
  function prospect(): [string | null, string] {
    if (ifKnown === 'claim') return [t.claimHow, t.claim];
    if (knocks) return [door === 'knock' ? t.knockHow : invite ? t.oldLink : t.linkHow, t.knock];
    if (!table) return [null, t.sit];
    const { phase, seats, lineup, max_seats } = table;
    if (phase === 'playing') return [seats.some(({ bot }) => bot) ? t.botSeat : t.playing, t.watch];
    if (lineup?.no_seat.length) return [t.full, t.enter];
    // With every seat taken, only the start decides whether another mode makes room.
    const free = (lineup?.seats ?? seats).length < max_seats;
    return [phase === 'finished' && free ? t.between : null, t.sit];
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
  {const game = $derived(games[answer.value.game])}
  <div class="page lamplit">
    <nav>
      <p>{t.table} <b translate="no">{code}</b></p>
      <LanguageButton />
    </nav>
    <main>
      <header>
        <LampScene seals={company.map(({ seal }) => seal)} />
        {#if answer.value.name}<p class="name"><bdi>{answer.value.name}</bdi></p>{/if}
        <h1>{t.title}</h1>
        {#if game}<p class="game">{game.title}, {game.resembles}</p>{/if}
      </header>
      <p class="company">
        {#if obstacle}
          {obstacle}
        {:else if company.length}
          {t.here}
          {#each company.slice(0, NAMED) as { id, name }, at (id)}{at ? ', ' : ''}<bdi>
              {name}
            </bdi>{/each}
          {#if company.length > NAMED}{t.more(company.length - NAMED)}{/if}
        {:else if table}
          {t.first}
        {/if}
      </p>
      {#if !stores}<NoStorage ownerLink={ownerLink(code)} />{/if}
      <NameForm typed={knownName()} {action} onsubmit={join} />
      {#if !table || company.length}
        <button class="known" onclick={() => (returning = true)}>{t.known}</button>
      {/if}
      <LegalLinks />
    </main>
  </div>
{/if}
{#if namesake}
  {const name = $derived(namesake)}
  <IsThatYou
    {name}
    onanswer={(yes) => join(name, yes ? 'claim' : 'new')}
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
  nav {
    position: absolute;
    z-index: 1;
    inset: var(--safe-top) var(--safe-right) auto calc(min(20px, 5vw) + var(--safe-left));
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    color: var(--text-soft);
    font-size: 0.9375rem;
  }
  b {
    color: var(--gold);
    letter-spacing: 0.08em;
  }
  main {
    max-width: 22rem;
    margin-inline: auto;
  }
  header {
    --lamp: 0.85px;
    text-align: center;
  }
  .name {
    margin-top: 6px;
    font-weight: 650;
    overflow-wrap: anywhere;
  }
  h1 {
    margin-top: 6px;
    font-size: min(2.125rem, 14vw);
  }
  .game {
    color: var(--gold);
    font: 600 1.375rem/1.1 var(--font-hand);
  }
  .company {
    margin: 12px 0 16px;
    color: var(--text-soft);
    text-align: center;
    text-wrap: balance;
  }
  .company bdi {
    color: var(--text);
    overflow-wrap: anywhere;
  }
  .known {
    display: block;
    min-height: var(--tap);
    margin: 12px auto 0;
    color: var(--text-soft);
    font-size: 0.9375rem;
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  @media (min-height: 700px) {
    header {
      --lamp: 1.1px;
    }
  }
  /* The code and the language no longer fit beside the lamp. */
  @media (max-width: 19em) {
    nav {
      position: static;
    }
  }
</style>
