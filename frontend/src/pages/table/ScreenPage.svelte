<script lang="ts">
  import Screen from './Screen.svelte';

  let { code }: { code: string } = $props();

  const inAddress = (): string | null =>
    /^#([a-z]{10})$/i.exec(location.hash)?.[1].toUpperCase() ?? null;
  /** Behind a door, what lets a screen in. It holds no place. */
  let key = $state(inAddress());
</script>

<svelte:window onhashchange={() => (key = inAddress())} />
<svelte:head><title>{code} · Tischle</title></svelte:head>

{#key key}<Screen {code} {key} />{/key}
