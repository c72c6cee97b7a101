<script lang="ts">
  // The back of every card, as chosen unless the props say otherwise. It fills its 5:7 box.
  import { looks, type BackName } from '../looks/looks.svelte';
  import { pictureOf } from './backs';

  let { back = looks.back, gilded = looks.gilded }: { back?: BackName; gilded?: boolean } = $props();
</script>

<img src={pictureOf(back, gilded)} alt="" draggable="false" data-back={back} />

<style>
  img {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
