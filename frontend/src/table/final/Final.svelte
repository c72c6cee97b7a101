<script lang="ts">
  import type { GameScreens } from '../../games/game';
  import { texts } from '../../lib/language.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Result } from '../../wire.gen';
  import type { Link } from '../link';
  import { hostName, isHost } from '../roles';
  import Screen from '../Screen.svelte';
  import { Sender } from '../sender.svelte';
  import Confetti from './Confetti.svelte';
  import Podium from './Podium.svelte';

  let { link, result, Summary }: { link: Link; result: Result; Summary: GameScreens['Summary'] } =
    $props();

  const t = texts({
    en: {
      rematch: 'Rematch',
      lobby: 'Back to the lobby',
      over: 'The match is over.',
      waiting: (host: string) => `Another round? That’s up to ${host}.`,
    },
    de: {
      rematch: 'Revanche',
      lobby: 'Zur Lobby',
      over: 'Die Partie ist vorbei.',
      waiting: (host) => `Noch eine Runde? Das entscheidet ${host}.`,
    },
  });

  const sender = new Sender();
</script>

<Screen>
  <Podium state={link.state} {result} />
  <div class="summary"><Summary state={link.state} /></div>

  {#snippet actions()}
    {const name = $derived(hostName(link.state))}
    {#if isHost(link.state)}
      <button
        class="button"
        disabled={sender.busy}
        onclick={() => sender.send(link, { type: 'to_lobby' })}
      >
        {t.lobby}
      </button>
      <button
        class="button primary"
        disabled={sender.busy}
        onclick={() => sender.send(link, { type: 'rematch' })}
      >
        <Icon name="again" size={19} />{t.rematch}
      </button>
    {:else}
      <p>{name ? t.waiting(name) : t.over}</p>
    {/if}
  {/snippet}
</Screen>
{#if !result.cut_short}<Confetti />{/if}

<style>
  .summary {
    max-width: 680px;
    margin-inline: auto;
  }
</style>
