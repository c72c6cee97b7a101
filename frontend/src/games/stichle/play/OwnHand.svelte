<!-- This player's cards, with Stichle's order, names and objections. -->
<script lang="ts">
  import Hand from '../../../cards/Hand.svelte';
  import Inspect from '../../../cards/Inspect.svelte';
  import type { Placement } from '../../../cards/motion';
  import Card from '../deck/Card.svelte';
  import { cardName } from '../deck/names';
  import { sortHand } from '../deck/order';
  import type { MatchState } from '../types';
  import HintMark from './HintMark.svelte';
  import { objection } from './narrate';
  import { t } from './texts';

  interface Props {
    shown: MatchState;
    /** The server waits for this player's move. */
    open: boolean;
    hinted?: string;
    onplay: (card: string, from: Placement) => void;
    onrefused: (reason: string) => void;
  }
  let { shown, open, hinted, onplay, onrefused }: Props = $props();

  const { hand, trump, legal, step, round } = $derived(shown.match);
  let inspected = $state<string | null>(null);

  function refusal(card: string): string | null {
    if (step === 'play' && !open) return t.notYourTurn;
    return legal.some((move) => 'card' in move && move.card === card) ? null : objection(shown);
  }
</script>

{#snippet card(id: string)}<Card card={id} />{/snippet}
{#snippet held(id: string)}
  <Card card={id} />
  {#if id === hinted}<HintMark />{/if}
{/snippet}

{#key round}
  <Hand
    cards={sortHand(hand, trump)}
    card={held}
    raised={hinted}
    label={cardName}
    {refusal}
    dim={open && step === 'play'}
    {onplay}
    onrefused={(_, reason) => onrefused(reason)}
    oninspect={(id) => (inspected = id)}
  />
{/key}
{#if inspected}
  <Inspect id={inspected} {card} label={cardName(inspected)} onclose={() => (inspected = null)} />
{/if}
