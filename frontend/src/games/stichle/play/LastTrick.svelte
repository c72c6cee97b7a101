<!-- The trick before, laid out in the order of play. -->
<script lang="ts">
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
      <bdi>{state.table.seats[seat].name}</bdi>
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
    gap: 6px;
    width: 88px;
    color: var(--text-soft);
    text-align: center;
  }
  bdi {
    overflow: hidden;
    font-size: 0.875rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .won {
    color: var(--gold);
    font-weight: 700;
  }
  span {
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
