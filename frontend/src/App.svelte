<script lang="ts">
  import { language } from './lib/language.svelte';
  import { currentRoute } from './lib/router.svelte';
  import NotFound from './pages/NotFound.svelte';
  import Start from './pages/Start.svelte';
  import Loaded from './ui/Loaded.svelte';
  import Toasts from './ui/Toasts.svelte';

  const route = $derived(currentRoute());

  $effect(() => {
    document.documentElement.lang = language.current;
  });
</script>

{#if route.page === 'start'}
  <Start />
{:else if route.page === 'table'}
  {const code = $derived(route.code)}
  {#key code}
    <Loaded promise={import('./pages/TablePage.svelte')}>
      {#snippet children({ default: TablePage })}<TablePage {code} />{/snippet}
    </Loaded>
  {/key}
{:else if route.page === 'screen'}
  {const code = $derived(route.code)}
  {#key code}
    <Loaded promise={import('./pages/ScreenPage.svelte')}>
      {#snippet children({ default: ScreenPage })}<ScreenPage {code} />{/snippet}
    </Loaded>
  {/key}
{:else}
  <NotFound />
{/if}
<Toasts />
