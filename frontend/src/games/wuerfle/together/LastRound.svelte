<!-- A button beside the totals, for whoever wants to read the whole of the last round. -->
<script lang="ts">
  import { dead } from '../../../ui/dead';
  import Icon from '../../../ui/Icon.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import type { TogetherState } from '../types';
  import { headlines } from './close';
  import Paper from './Paper.svelte';
  import Scores from './Scores.svelte';
  import { t } from './texts';
  import Ways from './Ways.svelte';
  import { playedIn, waysOf } from './ways';

  let { shown }: { shown: TogetherState } = $props();

  const { closed } = $derived(shown.match);
  const { seats, phase } = $derived(shown.table);
  const { you } = $derived(shown);
  let open = $state(false);
</script>

<button
  class="icon-button"
  aria-label={t.standings}
  title={t.standings}
  onclick={() => (open = true)}
  {@attach dead(!closed && t.noRound)}
>
  <Icon name="medal" />
</button>

{#if open && closed && phase === 'playing'}
  <Sheet title={t.round(closed.round)} onclose={() => (open = false)}>
    <div>
      {#if closed.rows}
        {const ways = $derived(waysOf(playedIn(closed)))}
        <Paper title={t.ways(ways.length)}><Ways {ways} {seats} {you} /></Paper>
      {/if}
      <Paper title={headlines(closed, seats, you).join(' ')}>
        <Scores {closed} {seats} {you} />
      </Paper>
    </div>
  </Sheet>
{/if}

<style>
  button {
    color: var(--gold);
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
</style>
