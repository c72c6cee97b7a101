<!-- The big screen's half with the winner. -->
<script lang="ts">
  import type { Link } from '../../net/link';
  import type { Result } from '../../wire.gen';
  import Awards from './Awards.svelte';
  import Places from './Places.svelte';
  import Podium from './Podium.svelte';
  import { reportOf } from './report.svelte';

  let { link, result, first }: { link: Link; result: Result; first?: number } = $props();

  const TURN_MS = 12_000;

  const reported = reportOf(() => link);
  const report = $derived(reported());
  let awarding = $state(false);

  // There is room for the places or the awards, so they take turns.
  $effect(() => {
    const timer = setInterval(() => (awarding = !awarding), TURN_MS);
    return () => clearInterval(timer);
  });
</script>

<Podium state={link.state} {result} />
<div class={{ awarding: awarding && report?.awards.length }}>
  <div class="places"><Places state={link.state} {result} {first} {report} /></div>
  <div class="awards">
    {#if report}<Awards {report} />{/if}
  </div>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  div > div {
    display: block;
    grid-area: 1 / 1;
  }
  .awards {
    padding-top: 1.25em;
  }
  .awards,
  .awarding .places {
    visibility: hidden;
  }
  .awarding .awards {
    visibility: visible;
  }
</style>
