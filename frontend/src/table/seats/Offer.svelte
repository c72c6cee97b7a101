<script lang="ts">
  // A latecomer's way into the match: ask for a bot's seat, then wait for the host.
  import { texts } from '../../lib/language.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { toastProblem } from '../../ui/toast.svelte';
  import type { SeatView } from '../../wire.gen';
  import type { Link } from '../link';
  import { isHost, rankNames } from '../roles';
  import { Sender } from '../sender.svelte';
  import Pick from './Pick.svelte';
  import Slip from './Slip.svelte';

  let { link, bots, asked }: { link: Link; bots: SeatView[]; asked: boolean } = $props();

  const t = texts({
    en: {
      offer: 'Take over from a bot?',
      join: 'Join in',
      watch: 'Just watch',
      waiting: 'Waiting for the host’s yes …',
      withdraw: 'Withdraw',
      title: 'Join in',
      how: 'You play on from where the bot is, with its points. The match won’t count for your record.',
      which: 'Whose seat?',
      ask: 'Ask the host',
      take: 'Take the seat',
    },
    de: {
      offer: 'Für einen Bot übernehmen?',
      join: 'Einsteigen',
      watch: 'Nur zuschauen',
      waiting: 'Die Tischleitung ist gefragt …',
      withdraw: 'Zurückziehen',
      title: 'Einsteigen',
      how: 'Du spielst weiter, wo der Bot gerade steht, mit seinen Punkten. Die Partie zählt nicht für deine Bilanz.',
      which: 'Wessen Platz?',
      ask: 'Tischleitung fragen',
      take: 'Platz nehmen',
    },
  });

  const sender = new Sender();
  let choosing = $state(false);
  let folded = $state(false);
  let picked = $state<string>();
  const bot = $derived(bots.find(({ id }) => id === picked) ?? bots[0]);

  async function ask(): Promise<void> {
    choosing = false;
    const { me } = link.state;
    const asking = link.send({ type: 'ask_seat', player: bot.id });
    // A host who watches needs nobody's leave.
    if (me && isHost(link.state)) void link.send({ type: 'answer_seat', player: me, accept: true });
    toastProblem(await asking);
  }

  function press(): void {
    if (asked) void sender.send(link, { type: 'ask_seat', player: null });
    else choosing = true;
  }

  function rank(id: string): string {
    return rankNames[bots.find((each) => each.id === id)?.rank ?? 'journeyman'];
  }
</script>

{#if link.online && (asked || !folded)}
  <Slip text={asked ? t.waiting : t.offer}>
    <!-- One button for both, so that the focus stays where it was. -->
    <button class={{ yes: !asked }} onclick={press}>{asked ? t.withdraw : t.join}</button>
    {#if !asked}
      <button aria-label={t.watch} title={t.watch} onclick={() => (folded = true)}>
        <Icon name="close" size={18} />
      </button>
    {/if}
  </Slip>
{/if}
<p class="visually-hidden" role="status">{asked ? t.waiting : ''}</p>

{#if choosing}
  <Sheet title={t.title} onclose={() => (choosing = false)}>
    <p class="how">{t.how}</p>
    <Pick
      legend={t.which}
      among={bots}
      note={({ id }) => rank(id)}
      bind:picked={() => bot.id, (id) => (picked = id)}
    />
    <button class="button primary" onclick={ask}>{isHost(link.state) ? t.take : t.ask}</button>
  </Sheet>
{/if}

<style>
  .how {
    color: var(--text-soft);
  }
  .primary {
    width: 100%;
  }
</style>
