<script lang="ts">
  import type { StichleReview } from '../../../wire.gen';
  import { reviewOf } from '../groups/in-group';
  import OneGroup from '../groups/OneGroup.svelte';
  import type { MatchState } from '../types';
  import Players from './Players.svelte';

  let { state, review }: { state: MatchState; review: StichleReview } = $props();
</script>

<OneGroup final={state}>
  {#snippet children(final, group)}
    <Players state={final} review={reviewOf(review, group)} />
  {/snippet}
</OneGroup>
