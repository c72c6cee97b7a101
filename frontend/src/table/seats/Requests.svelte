<script lang="ts" module>
  import { later } from '../../app/later';

  const Consent = later(() => import('./Consent.svelte'));
  const Offer = later(() => import('./Offer.svelte'));
</script>

<script lang="ts">
  // Seats that change hands: the latecomer's offer, the host's consent, and word to everyone.
  import { texts } from '../../lib/language.svelte';
  import type { Link } from '../link';
  import { isHost, isolated } from '../roles';
  import { tellOfSeats } from './notices';
  import { botsOnOffer } from './people';

  let { link }: { link: Link } = $props();

  const t = texts({
    en: { may: (name: string, bot: string) => `May ${name} take over from ${bot}?` },
    de: { may: (name, bot) => `Darf ${name} für ${bot} übernehmen?` },
  });

  const table = $derived(link.state.table);
  const watcher = $derived(table.watchers.find(({ id }) => id === link.state.me));
  const request = $derived.by(() => {
    for (const { id, name, asks_for } of isHost(link.state) ? table.watchers : []) {
      const bot = table.seats.find((each) => each.id === asks_for);
      if (bot && table.phase === 'playing')
        return { player: id, question: t.may(isolated(name), bot.name) };
    }
    return null;
  });

  $effect(() => tellOfSeats(link));
</script>

<p class="visually-hidden" aria-live="polite">{request?.question}</p>
<!-- While the line is down, the top bar has to say so. -->
{#if request && link.online}
  {#key request.player}<Consent {link} {...request} />{/key}
{:else if watcher && botsOnOffer(link.state).length}
  <Offer {link} asked={watcher.asks_for !== null} />
{/if}
