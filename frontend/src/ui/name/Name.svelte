<script lang="ts">
  // A name on one line. Short of room, it loses first what it shares with another: "Max…Schmidt".
  import { inSight } from './in-sight';
  import { nameParts } from './name-parts';

  let { name, among }: { name: string; among: readonly { name: string }[] } = $props();

  const all = inSight();
  const names = $derived((all?.() ?? among).map((person) => person.name));
  const [head, tail] = $derived(nameParts(name, names));
</script>

{#if head}
  <!-- As an image, so that a screen reader says it in one piece. -->
  <bdi class="split" translate="no" role="img" aria-label={name}>
    <span class="head">{head}</span><span class="tail">{tail}</span>
  </bdi>
{:else}
  <bdi translate="no">{name}</bdi>
{/if}

<style>
  bdi,
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: pre;
  }
  bdi {
    display: block;
    min-width: 0;
    max-width: 100%;
  }
  .split {
    --least: 1.6em;
    display: flex;
    width: fit-content;
  }
  .tail {
    flex: none;
    max-width: calc(100% - var(--least));
  }
</style>
