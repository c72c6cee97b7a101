<!-- The trick before, laid out in the order of play. -->
<script lang="ts">
  import Name from '../../../ui/name/Name.svelte';
  import type { Trick } from '../../../wire.gen';
  import Card from '../deck/Card.svelte';
  import { cardName } from '../deck/names';
  import type { MatchState } from '../types';
  import { taker } from './narrate';

  let { state, trick }: { state: MatchState; trick: Trick } = $props();
</script>

<ol>
  {#each trick.cards as { seat, card } (card)}
    <li class={{ won: seat === trick.winner }}>
      <span role="img" aria-label={cardName(card)}><Card {card} /></span>
      <Name name={state.table.seats[seat].name} among={state.table.seats} />
    </li>
  {/each}
</ol>
<p>{taker(state, trick)}</p>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 14px;
    padding: 4px 0 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 6px;
    width: max(88px, 4.25rem);
    font-size: 0.875rem;
    color: var(--text-soft);
    text-align: center;
  }
  .won {
    color: var(--gold);
    font-weight: 700;
  }
  span {
    width: 88px;
    aspect-ratio: 5 / 7;
  }
  .won span {
    border-radius: 7px;
    box-shadow:
      0 0 0 2px var(--gold),
      0 0 20px rgb(255 214 120 / 0.55);
  }
  p {
    margin-top: 14px;
    font-weight: 650;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
