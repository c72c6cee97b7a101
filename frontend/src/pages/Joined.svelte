<script lang="ts">
  // Holds the socket for as long as the page is at this table.
  import { untrack } from 'svelte';
  import { texts } from '../lib/language.svelte';
  import { go } from '../lib/router.svelte';
  import { keepToken } from '../net/tokens';
  import Frame from '../table/Frame.svelte';
  import Invite from '../table/lobby/Invite.svelte';
  import Notice from '../ui/Notice.svelte';
  import { toastProblem } from '../ui/toast.svelte';
  import Connected, { connect } from './Connected.svelte';

  let { code, token, onrejoin }: { code: string; token: string; onrejoin: () => void } = $props();

  const t = texts({
    en: {
      removed: 'You’re no longer at this table',
      why: 'The host removed you, or you left in another tab.',
      rejoin: 'Join again',
    },
    de: {
      removed: 'Du bist nicht mehr an diesem Tisch',
      why: 'Die Tischleitung hat dich entfernt, oder du bist in einem anderen Tab gegangen.',
      rejoin: 'Wieder dazukommen',
    },
  });

  const link = untrack(() => connect(code, token));
  const removed = $derived(link.ready && link.state.me === null);
  let leaving = $state(false);

  $effect(() => {
    if (link.refusal?.code === 'not_found') keepToken(code, null);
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

{#snippet invite()}<Invite {code} />{/snippet}

{#if removed && !link.refusal}
  <Notice title={t.removed} text={t.why} action={{ label: t.rejoin, run: onrejoin }} />
{:else}
  <Connected {link} {code}>
    {#snippet children(game, screens)}
      <Frame {link} {game} {screens} {invite} onleave={leave} />
    {/snippet}
  </Connected>
{/if}
