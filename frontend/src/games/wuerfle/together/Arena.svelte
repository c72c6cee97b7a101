<!-- Everyone at once, for the room: all the trays, or the same dice compared, beside the standings. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { present, Presenter } from '../../../table/core/presenter.svelte';
  import { isolated } from '../../../table/core/roles';
  import Ranking from '../../../table/people/Ranking.svelte';
  import { progressOf } from '../play/narrate';
  import { t as play } from '../play/texts';
  import type { TogetherState, WuerfleLink } from '../types';
  import { headlines } from './close';
  import Faces from './Faces.svelte';
  import Grid from './Grid.svelte';
  import Paper from './Paper.svelte';
  import { listed, t } from './texts';
  import Ways from './Ways.svelte';
  import { playedIn, waysOf } from './ways';

  let { link, onshown }: { link: WuerfleLink; onshown: () => void } = $props();

  const LAST_CLOSE_MS = 3500;
  const MOST_IN_A_COLUMN = 15;
  const MOST_NAMED = 3;
  const MOST_WAYS = 12;

  const presenter = new Presenter(untrack(() => link.state) as TogetherState, function* (
    next,
    _,
    show,
  ) {
    show(next);
    if (next.table.result && !next.table.result.cut_short) yield LAST_CLOSE_MS;
  });
  const shown = $derived(presenter.shown);
  const { seats, settings, phase } = $derived(shown.table);
  const { closed, totals } = $derived(shown.match);
  const playing = $derived(seats.filter((seat) => seat.awaited));
  const news = $derived(closed ? headlines(closed, seats, null).slice(0, 2).join(' ') : '');
  // The arrows are those of the close, and would mislead once the totals have moved on.
  const climbs = $derived(
    closed && closed.round > 1 && closed.turns.every(({ total }, seat) => total === totals[seat])
      ? closed.turns.map(({ place, place_before }) => place_before - place)
      : undefined,
  );
  const waiting = $derived.by(() => {
    if (!playing.length) return play.over;
    if (playing.length > MOST_NAMED) return play.stillPlaying(playing.length);
    return `${t.stillPlaying}: ${listed(playing.map(({ name }) => isolated(name)))}`;
  });

  onMount(() => present(link, presenter));

  $effect(() => {
    if (phase === 'finished' && !presenter.busy) untrack(onshown);
  });
</script>

<div class={['arena', { many: seats.length > MOST_IN_A_COLUMN, few: seats.length <= 8 }]}>
  <header>
    <h1>{progressOf(shown)}</h1>
    <p>{waiting}</p>
  </header>
  <div class="main">
    {#if !settings.same_dice}
      <Grid {link} {shown} />
    {:else if closed?.rows}
      {const ways = $derived(waysOf(playedIn(closed)))}
      {#key closed.round}
        <div class="ways">
          <Paper title={t.ways(ways.length)} aside={t.round(closed.round)}>
            <p class="first"><Faces faces={closed.rows[0]} /></p>
            <Ways {ways} {seats} you={null} most={MOST_WAYS} />
          </Paper>
        </div>
      {/key}
    {:else}
      <div class="ways"><Paper title={t.sameDice}><p class="why">{t.hidden}</p></Paper></div>
    {/if}
  </div>
  <footer role="status">
    {#key news}<p>{news}</p>{/key}
  </footer>
  <aside>
    <Ranking
      {seats}
      {totals}
      {climbs}
      columns={Math.ceil(seats.length / MOST_IN_A_COLUMN)}
      now={() => link.now()}
    />
  </aside>
</div>

<style>
  .arena {
    display: grid;
    grid-template:
      'head side' auto 'main side' minmax(0, 1fr) 'news side' 2.5rem / minmax(0, 1fr)
      18rem;
    gap: 0.25rem 0.75rem;
    padding: 0 1rem 0.5rem;
  }
  .many {
    grid-template-columns: minmax(0, 1fr) 25rem;
  }
  header {
    display: flex;
    grid-area: head;
    gap: 1.5rem;
    align-items: baseline;
    justify-content: space-between;
    padding-inline: 0.5rem;
    white-space: nowrap;
  }
  h1 {
    font-size: 1.5rem;
  }
  p {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  header p {
    color: var(--text-soft);
    font-size: 1.25rem;
  }
  .main {
    display: grid;
    grid-area: main;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .ways {
    align-self: center;
    font-size: 1.3125rem;
    animation: arrive 0.5s var(--ease);
  }
  .few .ways {
    font-size: 1.5625rem;
  }
  .first {
    display: grid;
    justify-content: center;
    padding-bottom: 0.2em;
    font-size: 2em;
  }
  .why {
    padding: 0.3em;
  }
  footer {
    grid-area: news;
    align-self: center;
    color: var(--gold);
    font: 600 1.875rem / 1.2 var(--font-hand);
    text-align: center;
    white-space: nowrap;
  }
  footer p {
    animation: arrive 0.5s var(--ease);
  }
  aside {
    --px: 0.075rem;
    grid-area: side;
    font-size: 1.25rem;
  }
  .many aside {
    --px: 0.06rem;
    font-size: 1.0625rem;
  }
  .few aside {
    --px: 0.095rem;
    font-size: 1.5rem;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 0.75rem;
    }
  }
</style>
