<script lang="ts">
  import { keepToken, tokenFor } from '../net/tokens';
  import Door from './Door.svelte';
  import Joined from './Joined.svelte';

  let { code }: { code: string } = $props();
  let token = $derived(tokenFor(code));

  function keep(next: string | null): void {
    keepToken(code, next);
    token = next;
  }
</script>

<svelte:head><title>{code} · Tischle</title></svelte:head>

{#if token}
  <Joined {code} {token} onrejoin={() => keep(null)} />
{:else}
  <Door {code} ontoken={keep} />
{/if}
