<script lang="ts" module>
  import { lazy } from '../../../ui/lazy/lazy';

  const Consent = lazy(() => import('./Consent.svelte'));
  const Offer = lazy(() => import('./Offer.svelte'));
</script>

<script lang="ts">
  // What the table asks and tells: the latecomer's offer, the host's consent, and the news.
  import { untrack } from 'svelte';
  import { texts } from '../../../lib/language.svelte';
  import { announce } from '../../shell/announce';
  import type { Link, TableState } from '../../../net/link';
  import { isHost, isolated } from '../../core/roles';
  import { botsOnOffer } from './people';

  /** `first` is the state that the page came to the table with. */
  let { link, first }: { link: Link; first?: TableState } = $props();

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

  $effect(() => untrack(() => announce(link, first ?? link.state)));
</script>

<p class="visually-hidden" aria-live="polite">{request?.question}</p>
<!-- While the line is down, the top bar has to say so. -->
{#if request && link.online}
  {#key request.player}<Consent {link} {...request} />{/key}
{:else if watcher && botsOnOffer(link.state).length}
  <Offer {link} asked={watcher.asks_for !== null} />
{/if}
