<!-- The trick on the table. Its cards come from the seats' place cards, and go to the taker's. -->
<script lang="ts">
  import { around } from '../../../kits/cards/heap';
  import { centreOf, type Placement } from '../../../kits/cards/motion';
  import Pile from '../../../kits/cards/Pile.svelte';
  import Card from '../deck/Card.svelte';
  import { cardName } from '../deck/names';
  import type { MatchState } from '../types';
  import type { Show } from './show.svelte';
  import { t } from './texts';

  interface Props {
    state: MatchState;
    show: Show;
    /** The card that this player let go, and where. */
    thrown?: { card: string; from: Placement } | null;
  }
  let { state, show, thrown }: Props = $props();

  const cards = $derived(
    state.match.trick.map(({ seat, card }) => ({
      id: card,
      seat,
      from: seat === state.you && card === thrown?.card ? thrown.from : null,
    })),
  );

  let pile: HTMLElement | undefined;

  function seatAt(seat: number) {
    // A big screen may show several tables.
    const place = pile?.closest('[data-on]')?.querySelector(`[data-seat="${seat}"]`);
    return place ? centreOf(place) : null;
  }
</script>

<div role="group" aria-label={t.trick} bind:this={pile}>
  <Pile
    {cards}
    directions={around(state.table.seats.length, state.you ?? 0)}
    label={(id, seat) => `${state.table.seats[seat].name}: ${cardName(id)}`}
    winner={cards.find(({ seat }) => seat === show.won?.winner)?.id}
    sweep={show.won && show.sweeping ? seatAt(show.won.winner) : null}
    {seatAt}
  >
    {#snippet card(id)}<Card card={id} />{/snippet}
  </Pile>
</div>

<style>
  div {
    height: 100%;
  }
</style>
