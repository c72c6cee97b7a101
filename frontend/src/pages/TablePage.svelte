<script lang="ts">
  import { later } from '../app/later';
  import { keepToken, tokenFor } from '../net/tokens';

  const Door = later(() => import('./Door.svelte'));
  const Joined = later(() => import('./Joined.svelte'));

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
