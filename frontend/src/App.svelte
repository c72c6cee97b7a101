<script lang="ts">
  import { games } from './games/registry';
  import { lazy } from './ui/lazy/lazy';
  import Missing from './ui/lazy/Missing.svelte';
  import { language } from './lib/language.svelte';
  import { currentRoute } from './lib/router.svelte';
  import Loaded from './ui/lazy/Loaded.svelte';
  import Toasts from './ui/Toasts.svelte';

  const solo = Object.values(games).find((game) => game.solo)?.solo;
  const Start = lazy(() => import('./pages/start/Start.svelte'));
  const route = $derived(currentRoute());

  $effect(() => {
    document.documentElement.lang = language.current;
  });
</script>

{#if route.page === 'start'}
  <Start />
{:else if route.page === 'solo' && solo}
  <Loaded promise={solo.load()}>
    {#snippet children({ default: Solo })}<Solo />{/snippet}
  </Loaded>
{:else if route.page === 'cards'}
  <Loaded promise={import('./games/stichle/deck/Gallery.svelte')}>
    {#snippet children({ default: Gallery })}<Gallery />{/snippet}
  </Loaded>
{:else if route.page === 'collection'}
  <Loaded promise={import('./pages/collection/Collection.svelte')}>
    {#snippet children({ default: Collection })}<Collection />{/snippet}
  </Loaded>
{:else if route.page === 'table'}
  {const code = $derived(route.code)}
  {#key code}
    <Loaded promise={import('./pages/table/TablePage.svelte')}>
      {#snippet children({ default: TablePage })}<TablePage {code} />{/snippet}
    </Loaded>
  {/key}
{:else if route.page === 'screen'}
  {const code = $derived(route.code)}
  {#key code}
    <Loaded promise={import('./pages/table/ScreenPage.svelte')}>
      {#snippet children({ default: ScreenPage })}<ScreenPage {code} />{/snippet}
    </Loaded>
  {/key}
{:else}
  <Loaded promise={import('./pages/NotFound.svelte')}>
    {#snippet children({ default: NotFound })}<NotFound />{/snippet}
  </Loaded>
{/if}
<Missing />
<Toasts />
