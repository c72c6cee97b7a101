<script lang="ts">
  // Holds the socket for as long as the page is at this table.
  import { untrack } from 'svelte';
  import { lazy } from '../../ui/lazy/lazy';
  import { go } from '../../lib/router.svelte';
  import type { Command } from '../../net/link';
  import { syncSession } from '../../net/rest';
  import { keepOwnerLink, keepToken, spendOwnerKey } from '../../net/tokens';
  import Frame from '../../table/shell/Frame.svelte';
  import Invite from '../../table/lobby/Invite.svelte';
  import { toastProblem } from '../../ui/toast.svelte';
  import Connected, { connect } from './Connected.svelte';

  interface Props {
    code: string;
    token: string;
    ownerKey: string | null;
    onrejoin: () => void;
  }
  let { code, token, ownerKey, onrejoin }: Props = $props();

  const Gone = lazy(() => import('./Gone.svelte'));
  const Knocking = lazy(() => import('./Knocking.svelte'));
  // Not waited for: the start page's list is no part of getting to the table.
  const listing = import('../start/known').catch(() => null);

  const link = untrack(() => connect(code, token));
  const inside = $derived(link.ready && link.state.me !== null);
  const knocking = $derived(link.ready && link.state.outside === 'knocking');
  const removed = $derived(link.ready && !inside && !knocking);
  let leaving = $state(false);
  let withdrawn = false;

  $effect(() => {
    if (link.refusal?.code === 'not_found') {
      keepToken(code, null);
      void listing.then((list) => list?.forgetTable(code));
    } else if (link.ready) {
      const { table, me } = link.state;
      void listing.then((list) => list?.noteTable(table, me, Date.now()));
    }
  });

  const held = $derived(inside || knocking);
  $effect(() => {
    if (held) void untrack(() => syncSession(code, token));
  });

  $effect(() => {
    if (inside && ownerKey) void untrack(() => claim(ownerKey));
  });

  async function claim(key: string): Promise<void> {
    const problem = await link.send({ type: 'claim_owner', key });
    if (!problem) spendOwnerKey(code);
    else if (problem.code === 'forbidden') keepOwnerLink(code, null);
    toastProblem(problem);
  }

  // Not left to the command's answer, which can get lost together with the token.
  $effect(() => {
    if (!removed) return;
    link.close();
    if (withdrawn) onrejoin();
    if (!leaving) return;
    keepToken(code, null);
    keepOwnerLink(code, null);
    go('', { replace: true });
  });

  function withdraw(): void {
    withdrawn = true;
    void link.send({ type: 'leave' });
  }

  async function leave(how: Command = { type: 'leave' }): Promise<boolean> {
    leaving = true;
    const problem = await link.send(how);
    if (!problem && how.type === 'leave_for_today') go('', { replace: true });
    if (!problem || link.state.me === null) return true;
    leaving = false;
    toastProblem(problem);
    return false;
  }
</script>

{#snippet invite(small?: boolean)}<Invite {code} {small} />{/snippet}

{#if knocking && !link.refusal}
  <Knocking onwithdraw={withdraw} />
{:else if removed && !link.refusal}
  {#if !leaving}<Gone lost={link.state.token_lost} {onrejoin} />{/if}
{:else}
  <Connected {link} {code}>
    {#snippet children(game, screens)}
      <Frame {link} {game} {screens} {invite} onleave={leave} />
    {/snippet}
  </Connected>
{/if}
