<script lang="ts">
  import { lazy } from '../../ui/lazy/lazy';
  import { keepToken, tokenFor } from '../../net/tokens';
  import { keepTransfer, waitingTransfer } from '../../net/transfer';

  const Arrival = lazy(() => import('./Arrival.svelte'));
  const JoinForm = lazy(() => import('./JoinForm.svelte'));
  const Joined = lazy(() => import('./Joined.svelte'));

  let { code }: { code: string } = $props();
  let token = $derived(tokenFor(code));
  let transfer = $derived(waitingTransfer(code));

  function keep(next: string | null): void {
    keepToken(code, next);
    token = next;
  }

  function arrived(): void {
    keepTransfer(code, null);
    transfer = null;
    token = tokenFor(code);
  }

  /** Another tab may have brought a seat to this device. */
  function follow(): void {
    token = tokenFor(code) ?? token;
  }
</script>

<svelte:window onhashchange={() => (transfer = waitingTransfer(code))} onstorage={follow} />
<svelte:head><title>{code} · Tischle</title></svelte:head>

{#if transfer}
  {#key transfer}<Arrival {code} {transfer} {token} ondone={arrived} />{/key}
{:else if token}
  {#key token}<Joined {code} {token} onrejoin={() => keep(null)} />{/key}
{:else}
  <JoinForm {code} ontoken={keep} />
{/if}
