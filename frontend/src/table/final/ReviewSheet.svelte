<script lang="ts">
  // Holds on to the match that it was opened for, so the host can move on while others read.
  import type { GameScreens } from '../core/game';
  import { texts } from '../../lib/language.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import type { Link, TableState } from '../../net/link';

  interface Props {
    link: Link;
    finished: TableState;
    Review: GameScreens['Review'];
    onclose: () => void;
  }
  let { link, finished, Review, onclose }: Props = $props();

  const t = texts({
    en: {
      title: 'Review',
      loading: 'The master is going through the match …',
      failed: 'The review didn’t load. Check your connection and try again.',
      again: 'Try again',
    },
    de: {
      title: 'Rückblick',
      loading: 'Der Meister geht die Partie durch …',
      failed: 'Der Rückblick hat nicht geladen. Prüf deine Verbindung und versuch es noch mal.',
      again: 'Noch mal versuchen',
    },
  });

  const fetch = async () => link.review?.(finished.table.match_id ?? undefined);
  let coming = $state.raw(fetch());

  // Nobody should keep the others waiting unawares.
  $effect(() => {
    if (link.state.turn !== null) onclose();
  });
</script>

<Sheet title={t.title} {onclose} tall>
  {#await coming}
    <div class="waiting">
      <Icon name="chart" size={44} />
      <p role="status">{t.loading}</p>
    </div>
  {:then review}
    <Review state={finished} {review} />
  {:catch}
    <div>
      <p role="alert">{t.failed}</p>
      <button class="button primary" onclick={() => (coming = fetch())}>
        <Icon name="again" size={19} />{t.again}
      </button>
    </div>
  {/await}
</Sheet>

<style>
  div {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 16px;
    height: 85%;
    color: var(--gold);
    text-align: center;
  }
  p {
    max-width: 28ch;
    color: var(--text-soft);
  }
  /* Most waits are too short to be worth a word. */
  .waiting {
    animation: appear 0.4s 0.3s backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
