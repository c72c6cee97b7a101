<script lang="ts">
  // Holds the socket for as long as the page is at this table.
  import { untrack } from 'svelte';
  import { lazy } from '../../ui/lazy/lazy';
  import { go } from '../../lib/router.svelte';
  import { keepToken } from '../../net/tokens';
  import Frame from '../../table/shell/Frame.svelte';
  import Invite from '../../table/lobby/Invite.svelte';
  import { toastProblem } from '../../ui/toast.svelte';
  import Connected, { connect } from './Connected.svelte';

  let { code, token, onrejoin }: { code: string; token: string; onrejoin: () => void } = $props();

  const Gone = lazy(() => import('./Gone.svelte'));
  // Not waited for: the start page's list is no part of getting to the table.
  const listing = import('../start/known').catch(() => null);

  const link = untrack(() => connect(code, token));
  const removed = $derived(link.ready && link.state.me === null);
  let leaving = $state(false);

  $effect(() => {
    if (link.refusal?.code === 'not_found') {
      keepToken(code, null);
      void listing.then((list) => list?.forgetTable(code));
    } else if (link.ready) {
      const { table, me } = link.state;
      void listing.then((list) => list?.noteTable(table, me, Date.now()));
    }
  });

  // Not left to the command's answer, which can get lost together with the token.
  $effect(() => {
    if (!removed) return;
    link.close();
    if (!leaving) return;
    keepToken(code, null);
    go('', { replace: true });
  });

  async function leave(): Promise<void> {
    leaving = true;
    const problem = await link.send({ type: 'leave' });
    if (!problem || link.state.me === null) return;
    leaving = false;
    toastProblem(problem);
  }
</script>

{#snippet invite(small?: boolean)}<Invite {code} {small} />{/snippet}

{#if removed && !link.refusal}
  {#if !leaving}<Gone lost={link.state.token_lost} {onrejoin} />{/if}
{:else}
  <Connected {link} {code}>
    {#snippet children(game, screens)}
      <Frame {link} {game} {screens} {invite} onleave={leave} />
    {/snippet}
  </Connected>
{/if}
