<script module lang="ts">
  import { texts } from '../../lib/language.svelte';

  export const t = texts({
    en: {
      title: 'That didn’t load',
      text: 'Check your connection, then load the page again.',
      reload: 'Reload',
    },
    de: {
      title: 'Das hat nicht geladen',
      text: 'Prüf deine Verbindung und lade die Seite neu.',
      reload: 'Neu laden',
    },
  });
</script>

<script lang="ts" generics="T">
  // Shows code that arrives later. Browsers remember a failed import, so only a reload helps.
  import type { Snippet } from 'svelte';
  import { recover } from '../../lib/update/update';
  import Notice from '../Notice.svelte';
  import Waiting from '../Waiting.svelte';

  let { promise, children }: { promise: Promise<T>; children?: Snippet<[T]> } = $props();
</script>

{#await promise}
  <Waiting />
{:then value}
  {@render children?.(value)}
{:catch}
  <!-- An upgrade may have removed the file. Then the page moves to the new version by itself. -->
  {#await recover()}
    <Waiting />
  {:then moving}
    {#if moving}
      <Waiting />
    {:else}
      <Notice
        title={t.title}
        text={t.text}
        action={{ label: t.reload, run: () => location.reload() }}
      />
    {/if}
  {/await}
{/await}
