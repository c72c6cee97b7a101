<!-- The start page's way to the game that can be played alone. -->
<script lang="ts">
  import type { GameSolo } from '../../table/core/game';
  import { texts } from '../../lib/language.svelte';
  import { go } from '../../lib/router.svelte';
  import Icon from '../../ui/Icon.svelte';

  let { title, solo }: { title: string; solo: GameSolo } = $props();

  const t = texts({
    en: {
      play: (game: string) => `Play ${game} solo`,
      about: 'Alone or against bots.',
      aboutOffline: 'Alone or against bots, offline too.',
      resume: (game: string) => `Go on with ${game}`,
      waiting: 'Your solo match is waiting.',
    },
    de: {
      play: (game) => `${game} solo spielen`,
      about: 'Allein oder gegen Bots.',
      aboutOffline: 'Allein oder gegen Bots, auch offline.',
      resume: (game) => `${game} weiterspielen`,
      waiting: 'Deine Solo-Partie wartet.',
    },
  });

  // Only a service worker opens the page offline, and plain http has none.
  const offline = 'serviceWorker' in navigator;
  let waiting = $derived(solo.isWaiting());
</script>

<svelte:window onstorage={() => (waiting = solo.isWaiting())} />

<button class={['button', { waiting }]} onclick={() => go('solo')}>
  <span>
    {waiting ? t.resume(title) : t.play(title)}
    <small>{waiting ? t.waiting : offline ? t.aboutOffline : t.about}</small>
  </span>
  <Icon name="chevron-right" size={20} />
</button>

<style>
  button {
    display: flex;
    justify-content: space-between;
    width: min(100%, 25rem);
    margin: -12px auto -6px;
    padding-block: 10px;
    text-align: start;
  }
  small {
    display: block;
    margin-top: 3px;
    color: var(--text-soft);
    font-size: 0.8125rem;
    font-weight: 400;
  }
  .waiting {
    border-color: var(--gold-deep);
  }
  .waiting small {
    color: var(--gold);
  }
  @media (max-height: 700px) {
    button {
      margin-top: -6px;
    }
  }
</style>
