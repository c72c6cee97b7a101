<script lang="ts">
  // What the table asks and tells: the latecomer's offer, requests for a seat or at the door, and the news.
  import { untrack } from 'svelte';
  import { announce } from '../../shell/announce';
  import type { Link, TableState } from '../../../net/link';
  import { botsOnOffer } from './people';
  import { questionsFor } from './questions';
  import Consent from './Consent.svelte';
  import Offer from './Offer.svelte';

  /** `first` is the state that the page came to the table with. */
  let { link, first }: { link: Link; first?: TableState } = $props();

  /** A tap may be on its way to a question that someone else has just answered. */
  const PAUSE_MS = 700;

  const watcher = $derived(link.state.table.watchers.find(({ id }) => id === link.state.me));
  let shown = $state<string>();
  let leftToOthers = $state.raw<string[]>([]);
  const open = $derived(
    questionsFor(link.state, shown).filter(
      ({ player, optional }) => !(optional && leftToOthers.includes(player)),
    ),
  );
  const next = $derived(open.at(0)?.player);
  const question = $derived(next === shown ? open.at(0) : undefined);

  $effect(() => {
    if (shown === undefined) shown = next;
    if (shown === next) return;
    const timer = setTimeout(() => (shown = next), PAUSE_MS);
    return () => clearTimeout(timer);
  });
  $effect(() => untrack(() => announce(link, first ?? link.state)));
</script>

<p class="visually-hidden" aria-live="polite">{question?.warning} {question?.text}</p>
<!-- While the line is down, the top bar has to say so. -->
{#if question && link.online}
  {#key shown}
    <Consent
      {link}
      {question}
      more={open.length - 1}
      ondismiss={() => (leftToOthers = [...leftToOthers, question.player])}
    />
  {/key}
{:else if !open.length && watcher && botsOnOffer(link.state).length}
  <Offer {link} asked={watcher.asks_for !== null} />
{/if}
