<script lang="ts">
  // The sheet on which a latecomer picks a bot and asks for its seat.
  import { texts } from '../../../lib/language.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import type { Link } from '../../../net/link';
  import { isHost, rankNames } from '../../core/roles';
  import { send, sends } from '../../core/send';
  import { botsOnOffer, type Person } from './people';
  import Pick from './Pick.svelte';

  let { link, onclose }: { link: Link; onclose: () => void } = $props();

  const t = texts({
    en: {
      title: 'Join in',
      how: 'You play on from where the bot is, with its points. If it has moved, the match won’t count for your record.',
      which: 'Whose seat?',
      ask: 'Ask the host',
      take: 'Take the seat',
      gone: 'No bot has a seat to hand over now.',
    },
    de: {
      title: 'Einsteigen',
      how: 'Du spielst weiter, wo der Bot gerade steht, mit seinen Punkten. War er schon dran, zählt die Partie nicht für deine Bilanz.',
      which: 'Wessen Platz?',
      ask: 'Tischleitung fragen',
      take: 'Platz nehmen',
      gone: 'Gerade hat kein Bot einen Platz abzugeben.',
    },
  });

  let picked = $state<string>();
  const bots = $derived(botsOnOffer(link.state));
  const bot = $derived(bots.find(({ id }) => id === picked) ?? bots[0]);
  const note = (each: Person): string => ('rank' in each && each.rank ? rankNames[each.rank] : '');

  function asked(): void {
    const { me } = link.state;
    // A host who watches needs nobody's leave.
    if (me && isHost(link.state))
      void send(link, { type: 'answer_seat', player: me, accept: true });
    onclose();
  }
</script>

<Sheet title={t.title} {onclose}>
  <p>{bots.length ? t.how : t.gone}</p>
  {#if bots.length}
    <Pick legend={t.which} among={bots} {note} bind:picked={() => bot?.id, (id) => (picked = id)} />
    <button
      class="button primary"
      {@attach sends(link, { type: 'ask_seat', player: bot.id }, asked)}
    >
      {isHost(link.state) ? t.take : t.ask}
    </button>
  {/if}
</Sheet>

<style>
  p {
    color: var(--text-soft);
  }
  button {
    width: 100%;
  }
</style>
