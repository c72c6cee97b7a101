<!-- Würfle alone: a table's screens on a link that lives in the page. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { holdUpdates } from '../../../app/calm';
  import { later } from '../../../app/later';
  import { texts } from '../../../lib/language.svelte';
  import { go } from '../../../lib/router.svelte';
  import Frame from '../../../table/Frame.svelte';
  import type { Link } from '../../../table/link';
  import Sheet from '../../../ui/Sheet.svelte';
  import { toast } from '../../../ui/toast.svelte';
  import game from '..';
  import * as screens from '../screens';
  import { loadBank } from '../twin/bank';
  import { SoloLink } from './link.svelte';

  const Setup = later(() => import('./Setup.svelte'));

  const t = texts({
    en: {
      title: 'Your saved match',
      damaged: 'It couldn’t be read, so it was set aside on this device. A new match is ready.',
      newer:
        'It comes from a newer version of Tischle and stays untouched. Reload with a connection to go on with it. Until then you can play here, but without saving.',
      unsaved: 'This browser can’t save the match. Play on, but keep the page open.',
      done: 'Got it',
    },
    de: {
      title: 'Deine gespeicherte Partie',
      damaged:
        'Sie war nicht lesbar und wurde auf diesem Gerät beiseitegelegt. Eine neue Partie steht bereit.',
      newer:
        'Sie stammt aus einer neueren Version von Tischle und bleibt unberührt. Lade die Seite mit Verbindung neu, um sie fortzusetzen. Bis dahin kannst du hier spielen, aber ohne Speichern.',
      unsaved:
        'Dieser Browser kann die Partie nicht speichern. Spiel weiter, aber lass die Seite offen.',
      done: 'Alles klar',
    },
  });

  let trouble = $state<'damaged' | 'newer' | null>(null);
  let choosing = $state(false);
  let visibility = $state(document.visibilityState);

  const link = new SoloLink((what) => (what === 'unsaved' ? toast(t.unsaved) : (trouble = what)));
  void loadBank();
  onDestroy(() => link.attend(false));

  // A reload loses nothing, but it waits while the player's own dice lie on the table.
  $effect(() => holdUpdates(() => link.state.turn !== null && link.state.match.dice.length > 0));

  $effect(() => {
    const attended = visibility === 'visible' && !choosing && !trouble;
    untrack(() => link.attend(attended));
  });
</script>

<svelte:head><title>{game.title} · Tischle</title></svelte:head>
<svelte:window onstorage={() => link.follow()} />
<svelte:document bind:visibilityState={visibility} />

<Frame
  link={link as Link}
  {game}
  {screens}
  onleave={() => go('')}
  onsetup={() => (choosing = true)}
/>

{#if choosing}<Setup {link} onclose={() => (choosing = false)} />{/if}
{#if trouble}
  <Sheet title={t.title} onclose={() => (trouble = null)}>
    <p>{t[trouble]}</p>
    <button class="button primary" onclick={() => (trouble = null)}>{t.done}</button>
  </Sheet>
{/if}

<style>
  p {
    color: var(--text-soft);
  }
  button {
    width: 100%;
    margin-top: 20px;
  }
</style>
