<!-- The match, and over it the call to pass the phone on. -->
<script lang="ts">
  import PassOn from './PassOn.svelte';
  import { paced } from '../../../lib/tempo.svelte';
  import Play from '../Play.svelte';
  import type { WuerfleLink } from '../types';
  import type { SoloLink } from './link.svelte';

  let { link, onshown }: { link: WuerfleLink; onshown: () => void } = $props();

  /** The entry before is still being written. */
  const ENTRY_MS = 800;
  const solo = $derived(link as SoloLink);
  const next = $derived(solo.passTo);
  let called = $state<number | null>(null);

  $effect(() => {
    const seat = next;
    called = null;
    const timer = setTimeout(() => (called = seat), paced(ENTRY_MS));
    return () => clearTimeout(timer);
  });
</script>

<div class={{ covered: called !== null }} inert={called !== null}><Play {link} {onshown} /></div>
{#if called !== null}<PassOn link={solo} seat={called} />{/if}

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    isolation: isolate;
  }
  .covered {
    visibility: hidden;
    transition: visibility 0s 0.3s;
  }
</style>
