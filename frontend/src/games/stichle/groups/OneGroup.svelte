<!-- Of a finished match: shows its content for one group at a time, this player's first. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { MatchState } from '../types';
  import GroupChoice from './GroupChoice.svelte';
  import { groupOf, groupsOf, inGroup } from './in-group';

  let { final, children }: { final: MatchState; children: Snippet<[MatchState, number]> } =
    $props();

  const groups = $derived(groupsOf(final));
  const own = $derived(groupOf(final, final.you));
  let picked = $state<number | null>(null);
  const group = $derived(picked ?? own ?? 0);
</script>

{#if groups.length}
  <div><GroupChoice {groups} {own} chosen={group} onchoose={(next) => (picked = next)} /></div>
{/if}
{#key group}{@render children(inGroup(final, group), group)}{/key}

<style>
  div {
    margin-bottom: 12px;
  }
</style>
