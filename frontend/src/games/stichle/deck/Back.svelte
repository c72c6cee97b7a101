<script lang="ts">
  // The back of every card, as chosen unless the props say otherwise. It fills its 5:7 box.
  import { looks, type BackName } from '../looks/looks.svelte';
  import { pictureOf } from './backs';

  let { back, gilded }: { back?: BackName; gilded?: boolean } = $props();

  const shown = $derived(back ?? looks.back);
</script>

<img src={pictureOf(shown, gilded ?? looks.gilded)} alt="" draggable="false" data-back={shown} />

<style>
  img {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
