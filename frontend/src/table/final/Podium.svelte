<!-- Who won, and everyone's place. It scales with the font size and `--px`. -->
<script lang="ts">
  import { language, texts } from '../../lib/language.svelte';
  import { withMinus } from '../../lib/minus';
  import type { Result } from '../../wire.gen';
  import type { TableState } from '../../net/link';
  import { isolated } from '../core/roles';
  import Seal from '../../ui/seal/Seal.svelte';
  import Laurels from './Laurels.svelte';

  let { state, result }: { state: TableState; result: Result } = $props();

  const t = texts({
    en: {
      youWin: 'You win!',
      alone: 'Well played!',
      tie: 'It’s a tie!',
      places: 'Places',
      you: 'you',
      cutShort: 'The match was ended early.',
      shortened: (round: number) => `Finished after round ${round}, as agreed.`,
      wins: (name: string) => `${name} wins!`,
      share: (names: string) => `${names} win!`,
      points: (total: number) => `${withMinus(total)} ${total === 1 ? 'point' : 'points'}`,
    },
    de: {
      youWin: 'Du gewinnst!',
      alone: 'Gut gespielt!',
      tie: 'Unentschieden!',
      places: 'Platzierung',
      you: 'du',
      cutShort: 'Die Partie wurde vorzeitig beendet.',
      shortened: (round) => `Wie abgemacht nach Runde ${round} beendet.`,
      wins: (name) => `${name} gewinnt!`,
      share: (names) => `${names} gewinnen!`,
      points: (total) => `${withMinus(total)} ${total === 1 ? 'Punkt' : 'Punkte'}`,
    },
  });

  const rows = $derived(
    state.table.seats
      .map((seat, index) => ({
        seat,
        place: result.places[index],
        total: result.totals[index],
        you: index === state.you,
      }))
      .sort((a, b) => a.place - b.place),
  );
  const winners = $derived(rows.filter((row) => row.place === rows[0].place));
  const headline = $derived.by(() => {
    if (rows.length === 1) return t.alone;
    if (winners.length === rows.length) return t.tie;
    const names = winners.map((row) => isolated(row.seat.name));
    if (names.length > 1) return t.share(new Intl.ListFormat(language.current).format(names));
    return winners[0].you ? t.youWin : t.wins(names[0]);
  });
</script>

<div class="hero">
  <Laurels seals={winners.map((row) => row.seat.seal)} />
  <h1
    class={{ long: headline.length > 24 }}
    tabindex="-1"
    {@attach (heading) => heading.focus({ preventScroll: true })}
  >
    {headline}
  </h1>
  <p class="score">{t.points(winners[0].total)}</p>
  {#if result.cut_short}<p class="note">{t.cutShort}</p>{/if}
  {#if result.shortened && state.table.last_round !== null}
    <p class="note">{t.shortened(state.table.last_round)}</p>
  {/if}
</div>
<ol aria-label={t.places}>
  {#each rows as { seat, place, total, you }, index (seat.id)}
    <li class={{ you }} data-place={place} style:animation-delay="{300 + index * 90}ms">
      <span class="place">{place}</span>
      <Seal seal={seat.seal} size={36} />
      <span class="name">
        <bdi>{seat.name}</bdi>
        {#if you}<small>({t.you})</small>{/if}
      </span>
      <b>{withMinus(total)}</b>
    </li>
  {/each}
</ol>

<style>
  .hero {
    text-align: center;
  }
  h1 {
    position: relative;
    outline: 0;
    font-size: min(2.375em, 15vw);
    font-weight: 700;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }
  .long {
    font-size: min(1.75em, 12vw);
  }
  .score {
    color: var(--gold);
    font: 600 1.875em/1.1 var(--font-hand);
  }
  .note {
    margin-top: calc(4 * var(--px));
    color: var(--text-soft);
  }
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: calc(8 * var(--px));
    max-width: 27.5em;
    margin: calc(20 * var(--px)) auto calc(24 * var(--px));
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    gap: calc(12 * var(--px));
    min-height: calc(56 * var(--px));
    padding: 0 calc(16 * var(--px)) 0 calc(12 * var(--px));
    border-radius: var(--radius);
    background: var(--raised);
    animation: rise 0.5s var(--ease) backwards;
  }
  .you {
    box-shadow: inset 0 0 0 1px var(--gold-deep);
  }
  .place {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.75em;
    height: 1.75em;
    border-radius: 50%;
    background: var(--medal, none);
    color: var(--on-medal, var(--text-soft));
    font: 700 1em var(--font-title);
  }
  [data-place='1'],
  [data-place='2'],
  [data-place='3'] {
    --on-medal: var(--on-gold);
  }
  [data-place='1'] {
    --medal: linear-gradient(#f8df9b, #d9a73e);
    background: linear-gradient(90deg, #4a4029, var(--raised) 70%);
  }
  [data-place='2'] {
    --medal: linear-gradient(#eef1f5, #a9b1bd);
  }
  [data-place='3'] {
    --medal: linear-gradient(#eab68a, #bd7c45);
  }
  .name {
    flex: 1;
    font-size: 1.0625em;
    font-weight: 650;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  small {
    color: var(--text-soft);
    font-weight: 400;
  }
  b {
    font: 700 1.375em var(--font-title);
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 calc(14 * var(--px));
    }
  }
  @media (max-width: 17em) {
    li {
      flex-wrap: wrap;
      row-gap: 2px;
      padding-block: 0.4em;
    }
    .name {
      flex-basis: 100%;
      order: 1;
    }
    b {
      margin-left: auto;
    }
  }
</style>
