<script lang="ts">
  import { records } from '../../games/records';
  import { games } from '../../games/registry';
  import { texts } from '../../lib/language.svelte';
  import { go } from '../../lib/router.svelte';
  import { read } from '../../lib/storage';
  import { createTable } from '../../net/rest';
  import { keepOwnerLink, keepToken } from '../../net/tokens';
  import { identity } from '../../table/people/identity/identity.svelte';
  import IdentitySheet from '../../table/people/identity/IdentitySheet.svelte';
  import Figures from '../../table/record/Figures.svelte';
  import Seal from '../../ui/seal/Seal.svelte';
  import Icon from '../../ui/Icon.svelte';
  import LampScene from '../../ui/LampScene.svelte';
  import LanguageButton from '../../ui/LanguageButton.svelte';
  import PageLink from '../../ui/PageLink.svelte';
  import { toastProblem } from '../../ui/toast.svelte';
  import type { CreatedTable, Seal as SealParts } from '../../wire.gen';
  import CodeForm from './CodeForm.svelte';
  import SoloButton from './SoloButton.svelte';
  import Tables from './Tables.svelte';
  import { noteMissing } from '../../ui/lazy/Missing.svelte';
  import KeySheet from './KeySheet.svelte';
  import LegalLinks from '../../table/shell/LegalLinks.svelte';

  const t = texts({
    en: {
      motto: 'Pull up a chair.',
      open: 'Open a table',
      edit: 'Change name and seal',
      licences: 'Licences',
      collection: 'Your collection',
      learn: 'Learn Stichle in two minutes',
      promise: 'No account, no download. Everyone plays on their own phone.',
    },
    de: {
      motto: 'Setz dich dazu.',
      open: 'Tisch aufmachen',
      edit: 'Name und Wappen ändern',
      licences: 'Lizenzen',
      collection: 'Deine Sammlung',
      learn: 'Stichle in zwei Minuten lernen',
      promise: 'Kein Konto, kein Download. Alle spielen am eigenen Handy.',
    },
  });
  const REGULARS: SealParts[] = [
    { field: 'red', second: 'orange', division: 'quarterly', charge: 'pretzel' },
    { field: 'blue', second: 'teal', division: 'waves', charge: 'fish' },
    { field: 'green', second: 'black', division: 'chevron', charge: 'tower' },
    { field: 'purple', second: 'gold', division: 'plain', charge: 'cat' },
    { field: 'gold', second: 'silver', division: 'saltire', charge: 'bird' },
  ];

  const seals = $derived(
    identity.current ? [identity.current.seal, ...REGULARS.slice(1)] : REGULARS,
  );
  let regular = $state(Object(read('tables')).length > 0);
  let opening = $state<string | null>(null);
  let learning = $state(false);
  let needsKey = $state<string | null>(null);
  let editing = $state(false);

  async function open(game: string): Promise<void> {
    opening = game;
    const { value, problem } = await createTable(game);
    opening = null;
    if (value) enter(value);
    else if (problem.code === 'forbidden') needsKey = game;
    else toastProblem(problem);
  }

  function enter({ code, owner_url }: CreatedTable): void {
    // Codes get reused, so an old table's token may still lie here.
    keepToken(code, null);
    keepOwnerLink(code, owner_url);
    go(code);
  }
</script>

<svelte:head><title>Tischle</title></svelte:head>

<div class="page lamplit">
  <nav>
    {#if identity.current}
      <button
        class="button quiet me"
        aria-label="{identity.current.name}: {t.edit}"
        onclick={() => (editing = true)}
      >
        <Seal seal={identity.current.seal} size={26} /><bdi>{identity.current.name}</bdi>
      </button>
    {/if}
    <LanguageButton />
  </nav>
  <main>
    <header>
      <LampScene {seals} />
      <h1 translate="no">Tischle</h1>
      <p class="motto">{t.motto}</p>
    </header>
    {#if regular}<div class="tables"><Tables onempty={() => (regular = false)} /></div>{/if}
    <div class="games">
      {#each Object.entries(games) as [name, game] (name)}
        <div class={['game', { opening }]}>
          <span class="emblem"><game.Emblem /></span>
          <span class="title">{game.title}</span>
          <span class="tagline" id="about-{name}">{game.tagline}</span>
          <button
            class="button primary"
            aria-label="{game.title}: {t.open}"
            aria-describedby="about-{name}"
            aria-busy={opening === name}
            onclick={() => opening || open(name)}
          >
            {t.open}<Icon name="chevron-right" size={18} />
          </button>
        </div>
      {/each}
    </div>
    {#each Object.values(games) as { title, solo } (title)}
      {#if solo}<SoloButton {title} {solo} />{/if}
    {/each}
    <CodeForm />
    <p class="further">
      <button class="button" onclick={() => (learning = true)}>
        <Icon name="book" size={20} />{t.learn}
      </button>
    </p>
    {#each Object.entries(games) as [name, game] (name)}<Figures
        {name}
        {game}
        rules={records[name]}
      />{/each}
    <p class="further">
      <PageLink class="button" to="collection">
        <Icon name="medal" size={20} />{t.collection}
      </PageLink>
    </p>
  </main>
  <footer>{t.promise} <a href="licences.html">{t.licences}</a><LegalLinks /></footer>
</div>

{#if learning}{#await import('../../games/stichle/lesson/Lesson.svelte').catch(noteMissing) then lesson}{#if lesson}<lesson.default
        onclose={() => (learning = false)}
      />{/if}{/await}{/if}
{#if needsKey}<KeySheet game={needsKey} onopened={enter} onclose={() => (needsKey = null)} />{/if}
{#if editing}<IdentitySheet onclose={() => (editing = false)} />{/if}

<style>
  .page {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    min-height: 100dvh;
    padding: var(--safe-top) calc(20px + var(--safe-right)) calc(20px + var(--safe-bottom))
      calc(20px + var(--safe-left));
  }
  nav {
    position: absolute;
    z-index: 1;
    inset: var(--safe-top) var(--safe-right) auto var(--safe-left);
    display: flex;
    justify-content: end;
    font-size: 0.9375rem;
  }
  .me {
    max-width: 40%;
    margin-right: auto;
  }
  bdi {
    overflow: hidden;
    line-height: 1.5;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 26px;
  }
  header {
    text-align: center;
  }
  h1 {
    margin-top: 4px;
    font-size: min(3.75em, 24vw);
    font-weight: 700;
    letter-spacing: -0.03em;
    line-height: 1;
  }
  .motto {
    color: var(--gold);
    font: 600 min(1.75em, 14vw) / 1.1 var(--font-hand);
    rotate: -2deg;
  }
  /* Keeps the list's room until it arrives, so that the games don't move under a finger. */
  .tables {
    width: min(100%, 25rem);
    min-height: 96px;
    margin: -14px auto -6px;
  }
  .games {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 18px;
  }
  .game {
    position: relative;
    display: grid;
    grid-template-columns: 92px 1fr;
    gap: 2px 16px;
    width: min(100%, 25rem);
    padding: 18px;
    border-radius: 20px;
    background: linear-gradient(160deg, var(--paper) 40%, var(--paper-shade));
    box-shadow:
      inset 0 0 0 6px var(--paper),
      inset 0 0 0 7px var(--paper-rule),
      var(--shadow);
    color: var(--ink);
    text-align: start;
    transition:
      translate 0.2s var(--ease),
      opacity 0.2s;
  }
  .opening {
    opacity: 0.75;
  }
  @media (hover: hover) {
    .game:hover {
      translate: 0 -3px;
    }
  }
  .emblem {
    display: grid;
    grid-row: span 2;
    place-items: center;
    align-self: center;
    width: 92px;
    height: 92px;
  }
  .title {
    align-self: end;
    font: 700 1.875rem/1.1 var(--font-title);
  }
  .tagline {
    color: var(--ink-soft);
    font-size: 0.9375rem;
    line-height: 1.3;
  }
  .game .button {
    grid-column: span 2;
    margin-top: 12px;
    box-shadow: 0 2px 0 var(--gold-deep);
  }
  /* The whole card takes the tap. A filter or a scale would shrink that to the button. */
  .game button.button {
    filter: none;
    scale: none;
  }
  .game .button::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .game .button:focus-visible {
    outline-color: var(--ink);
  }
  .further {
    text-align: center;
  }
  footer {
    margin-top: 28px;
    color: var(--text-soft);
    font-size: 0.8125rem;
    text-align: center;
    text-wrap: balance;
  }
  footer a {
    color: inherit;
  }
  /* Side by side on a phone, so that every game and the code field are in sight at once. */
  @media (max-width: 35em) {
    .games {
      gap: 12px;
    }
    .game {
      flex: 1 1 8.125rem;
      grid-template: auto auto 1fr auto / minmax(0, 1fr);
      justify-items: center;
      padding: 14px 13px 15px;
      text-align: center;
    }
    .emblem {
      grid-row: auto;
      width: clamp(60px, 10dvh, 92px);
      height: clamp(60px, 10dvh, 92px);
    }
    .title {
      font-size: 1.625rem;
    }
    .tagline {
      font-size: 0.8125rem;
    }
    .game .button {
      grid-column: auto;
      width: 100%;
      min-height: var(--tap);
      margin-top: 8px;
      padding: 0 4px;
      font-size: 0.875rem;
    }
    .game .button :global(svg) {
      display: none;
    }
  }
  @media (min-width: 700px) and (min-height: 780px) {
    header {
      --lamp: 1.2px;
      font-size: 1.2rem;
    }
  }
  @media (max-height: 700px) {
    header {
      --lamp: 0.68px;
      font-size: 0.68rem;
    }
    main {
      gap: 18px;
    }
  }
  /* The name and the language no longer fit beside the lamp. */
  @media (max-width: 17em) {
    .page {
      grid-template-rows: auto 1fr auto;
      padding-inline: 10px;
    }
    nav {
      position: static;
      flex-wrap: wrap;
    }
    .me {
      max-width: 100%;
    }
  }
</style>
