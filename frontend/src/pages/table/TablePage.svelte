<script lang="ts">
  import { lazy } from '../../ui/lazy/lazy';
  import { keepToken, tokenFor, waitingOwnerKey } from '../../net/tokens';
  import { keepTransfer, waitingTransfer } from '../../net/transfer';

  const Arrival = lazy(() => import('./Arrival.svelte'));
  const JoinForm = lazy(() => import('./JoinForm.svelte'));
  const Joined = lazy(() => import('./Joined.svelte'));

  let { code }: { code: string } = $props();
  let token = $derived(tokenFor(code));
  let transfer = $derived(waitingTransfer(code));
  let ownerKey = $derived(waitingOwnerKey(code));
  /** A token that holds no place any more. It is kept until there is a new one. */
  let former = $state<string | null>(null);

  function keep(next: string): void {
    keepToken(code, next);
    token = next;
  }

  function arrived(): void {
    keepTransfer(code, null);
    transfer = null;
    token = tokenFor(code);
  }

  function readAddress(): void {
    transfer = waitingTransfer(code);
    ownerKey = waitingOwnerKey(code);
  }

  /** Another tab may have brought a seat to this device. */
  function follow(): void {
    token = tokenFor(code) ?? token;
  }
</script>

<svelte:window onhashchange={readAddress} onstorage={follow} />
<svelte:head><title>{code} · Tischle</title></svelte:head>

{#if transfer}
  {#key transfer}<Arrival {code} {transfer} {token} ondone={arrived} />{/key}
{:else if token && token !== former}
  {#key token}<Joined {code} {token} {ownerKey} onrejoin={() => (former = token)} />{/key}
{:else}
  <JoinForm {code} {former} {ownerKey} ontoken={keep} />
{/if}
