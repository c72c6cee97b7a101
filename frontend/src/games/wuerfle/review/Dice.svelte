<script lang="ts">
  import Die from '../../../kits/dice/Die.svelte';

  let { faces, size }: { faces: readonly number[]; size: number } = $props();
</script>

<span style:gap="{size / 7}px">
  {#each [...faces].sort() as face, index (index)}<Die {face} {size} />{/each}
</span>

<style>
  span {
    display: inline-flex;
    flex-wrap: wrap;
    vertical-align: middle;
  }
</style>
