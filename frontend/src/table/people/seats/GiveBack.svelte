<script lang="ts">
  // The host makes someone who lost their token, and joined again, their old self.
  import { tick } from 'svelte';
  import { language, texts } from '../../../lib/language.svelte';
  import { dead } from '../../../ui/dead';
  import type { Text } from '../../../wire.gen';
  import type { Link } from '../../../net/link';
  import { isolated } from '../../core/roles';
  import { whyOffline } from '../../core/send';
  import { people, type Person } from './people';
  import Pick from './Pick.svelte';

  let { link }: { link: Link } = $props();

  const t = texts({
    en: {
      how: 'New phone, or browser data cleared? Have them open the table’s link and join under any name. Then give them their old place here.',
      nobody: 'Nobody has joined anew yet.',
      whose: 'Whose place is it?',
      who: 'As whom did they join again?',
      online: 'here',
      offline: 'away',
      effect: (to: string, name: string) =>
        `${to} becomes ${name}, with the seat and the season. The old device loses the place, and the whole table is told.`,
      give: 'Give the place back',
      done: (name: string) => `${name} is back at the table.`,
    },
    de: {
      how: 'Neues Handy oder Browserdaten gelöscht? Die Person öffnet den Link zum Tisch und kommt unter irgendeinem Namen dazu. Dann gibst du ihr hier ihren alten Platz.',
      nobody: 'Noch ist niemand neu dazugekommen.',
      whose: 'Um wessen Platz geht es?',
      who: 'Als wer ist die Person jetzt da?',
      online: 'da',
      offline: 'weg',
      effect: (to, name) =>
        `${to} wird zu ${name}, mit Platz und Saison. Das alte Gerät verliert den Platz, und der ganze Tisch erfährt es.`,
      give: 'Platz zurückgeben',
      done: (name) => `${name} ist wieder am Tisch.`,
    },
  });

  let oldId = $state<string>();
  let newId = $state<string>();
  let busy = $state(false);
  let fault = $state.raw<Text | null>(null);
  let given = $state<string>();
  let outcome = $state<HTMLElement>();

  const table = $derived(link.state.table);
  const everyone = $derived(people(link.state));
  const owners = $derived(everyone.filter(({ id }) => id !== link.state.me));
  const joined = $derived(
    (table.phase === 'lobby' ? everyone : table.watchers).filter(({ online }) => online),
  );
  const takers = $derived(joined.filter(({ id }) => id !== oldId));
  const owner = $derived(owners.find(({ id }) => id === oldId));
  const taker = $derived(takers.find(({ id }) => id === newId));
  const note = ({ online }: Person): string => (online ? t.online : t.offline);

  async function give(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!owner || !taker || busy) return;
    const { id, name } = owner;
    busy = true;
    fault = (await link.send({ type: 'give_seat', player: id, to: taker.id }))?.text ?? null;
    busy = false;
    if (!fault) given = name;
    await tick();
    outcome?.focus();
  }
</script>

{#if given}
  <p class="outcome" tabindex="-1" bind:this={outcome}>{t.done(isolated(given))}</p>
{:else}
  <p class="soft">{t.how}</p>
  {#if owners.length && joined.length}
    <form onsubmit={give}>
      <Pick legend={t.whose} among={owners} {note} bind:picked={oldId} />
      {#if owner && takers.length}
        <Pick legend={t.who} among={takers} {note} bind:picked={newId} />
      {:else if owner}
        <p class="outcome">{t.nobody}</p>
      {/if}
      <p class="soft" role="status">
        {#if owner && taker}{t.effect(isolated(taker.name), isolated(owner.name))}{/if}
      </p>
      {#if fault}<p class="fault" role="alert">{fault[language.current]}</p>{/if}
      {#if owner && taker}
        <!-- It comes into sight with the words on what it does, which a sticky button would cover. -->
        <button
          class="button primary"
          aria-busy={busy}
          {@attach dead(whyOffline(link))}
          {@attach (button) => button.scrollIntoView({ block: 'nearest' })}
        >
          {t.give}
        </button>
      {/if}
    </form>
  {:else}
    <p class="outcome">{t.nobody}</p>
  {/if}
{/if}

<style>
  .soft {
    color: var(--text-soft);
    font-size: 0.9375rem;
  }
  .outcome {
    margin-block: 16px;
    outline: 0;
    font-weight: 650;
  }
  button {
    width: 100%;
    margin-top: 14px;
    scroll-margin-bottom: 20px;
  }
</style>
