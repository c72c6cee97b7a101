<!-- Who won. It scales with the font size and `--px`. -->
<script lang="ts">
  import { language, texts } from '../../lib/language.svelte';
  import { withMinus } from '../../lib/minus';
  import type { Result } from '../../wire.gen';
  import type { TableState } from '../../net/link';
  import { isolated } from '../core/roles';
  import { takeFocus } from '../../ui/take-focus';
  import Laurels from './Laurels.svelte';
  import { nameAt, whyUncrowned } from './verdict';

  let { state, result }: { state: TableState; result: Result } = $props();

  const t = texts({
    en: {
      youWin: 'You win!',
      alone: 'Well played!',
      tie: 'It’s a tie!',
      noWinner: 'No winner',
      shortened: (round: number) => `Finished after round ${round}, as agreed.`,
      several: (count: number) => `${count} share the win!`,
      wins: (name: string) => `${name} wins!`,
      share: (names: string) => `${names} win!`,
      points: (total: number) => `${withMinus(total)} ${total === 1 ? 'point' : 'points'}`,
    },
    de: {
      youWin: 'Du gewinnst!',
      alone: 'Gut gespielt!',
      tie: 'Unentschieden!',
      noWinner: 'Ohne Sieg',
      shortened: (round) => `Wie abgemacht nach Runde ${round} beendet.`,
      several: (count) => `${count} teilen sich den Sieg!`,
      wins: (name) => `${name} gewinnt!`,
      share: (names) => `${names} gewinnen!`,
      points: (total) => `${withMinus(total)} ${total === 1 ? 'Punkt' : 'Punkte'}`,
    },
  });

  const MOST_NAMED = 4;

  const rows = $derived(
    state.table.seats
      .map((seat, index) => ({
        seat,
        name: nameAt(state.table, result, index),
        place: result.places[index],
        total: result.totals[index],
        you: index === state.you && !result.absent.includes(index),
      }))
      .sort((a, b) => a.place - b.place),
  );
  const winners = $derived(rows.filter((row) => row.place === rows[0].place));
  const uncrowned = $derived(whyUncrowned(result));
  const headline = $derived.by(() => {
    if (result.cut_short) return t.noWinner;
    if (uncrowned || rows.length === 1) return t.alone;
    if (winners.length === rows.length) return t.tie;
    const names = winners.map((row) => isolated(row.name));
    if (names.length > MOST_NAMED) return t.several(names.length);
    if (names.length > 1) return t.share(new Intl.ListFormat(language.current).format(names));
    return winners[0].you ? t.youWin : t.wins(names[0]);
  });
</script>

<div class={['hero', { uncrowned }]}>
  {#if !uncrowned}<Laurels seals={winners.slice(0, 8).map((row) => row.seat.seal)} />{/if}
  <h1 class={{ long: headline.length > 24 }} tabindex="-1" {@attach takeFocus}>
    {headline}
  </h1>
  {#if uncrowned}
    <p class="note">{uncrowned}</p>
  {:else}
    <p class="score">{t.points(winners[0].total)}</p>
  {/if}
  {#if result.shortened && state.table.last_round !== null}
    <p class="note">{t.shortened(state.table.last_round)}</p>
  {/if}
</div>

<style>
  .hero {
    text-align: center;
  }
  .uncrowned {
    padding-top: 1.5em;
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
    text-wrap: balance;
  }
</style>
