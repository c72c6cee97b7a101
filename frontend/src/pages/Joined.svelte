<script lang="ts">
  // Holds the socket for as long as the page is at this table.
  import { onDestroy, untrack } from 'svelte';
  import { games } from '../games/registry';
  import { language, texts } from '../lib/language.svelte';
  import { address, go } from '../lib/router.svelte';
  import { SocketLink } from '../net/socket-link.svelte';
  import { keepToken } from '../net/tokens';
  import Frame from '../table/Frame.svelte';
  import Invite from '../table/lobby/Invite.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import { toastProblem } from '../ui/toast.svelte';
  import Waiting from '../ui/Waiting.svelte';
  import NotFound from './NotFound.svelte';

  let { code, token, onrejoin }: { code: string; token: string; onrejoin: () => void } = $props();

  const t = texts({
    en: {
      connecting: 'Connecting to the table …',
      removed: 'You’re no longer at this table',
      why: 'The host removed you, or you left in another tab.',
      rejoin: 'Join again',
      refused: 'This page can’t join the table',
      reload: 'Reload',
    },
    de: {
      connecting: 'Verbindung zum Tisch wird aufgebaut …',
      removed: 'Du bist nicht mehr an diesem Tisch',
      why: 'Die Tischleitung hat dich entfernt, oder du bist in einem anderen Tab gegangen.',
      rejoin: 'Wieder dazukommen',
      refused: 'Diese Seite kommt nicht an den Tisch',
      reload: 'Neu laden',
    },
  });

  const link = untrack(
    () => new SocketLink(address(`api/tables/${code}/ws`).replace(/^http/, 'ws'), token),
  );
  onDestroy(() => link.close());

  const game = $derived(link.ready ? link.state.table.game : null);
  const removed = $derived(link.ready && link.state.me === null);
  // A game that this page doesn't know came with a newer version, which a reload fetches.
  const screens = $derived(game && (games[game]?.load() ?? Promise.reject(new Error(game))));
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

{#if link.refusal?.code === 'not_found'}
  <NotFound {code} />
{:else if link.refusal}
  <Notice
    title={t.refused}
    text={link.refusal.text[language.current]}
    action={{ label: t.reload, run: () => location.reload() }}
  />
{:else if removed}
  <Notice title={t.removed} text={t.why} action={{ label: t.rejoin, run: onrejoin }} />
{:else if game && screens}
  <Loaded promise={screens}>
    {#snippet children(loaded)}
      <Frame {link} game={games[game]} screens={loaded} {invite} onleave={leave} />
    {/snippet}
  </Loaded>
{:else}
  <Waiting text={t.connecting} />
{/if}
