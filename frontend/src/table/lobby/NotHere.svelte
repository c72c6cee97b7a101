<script lang="ts">
  // Beside Start and Rematch: who would be left out, and the host's way to deal them in anyway.
  import { texts } from '../../lib/language.svelte';
  import type { Link } from '../../net/link';
  import { sends } from '../core/send';
  import { notHere } from '../final/lineup';
  import { fewNames } from './plan';

  let { link }: { link: Link } = $props();

  const t = texts({
    en: {
      without: (names: string) => `Not here, and left out: ${names}.`,
      withAll: 'Start with them anyway',
      withSome: (names: string) => `Start with ${names} anyway`,
    },
    de: {
      without: (names) => `Nicht da, also nicht dabei: ${names}.`,
      withAll: 'Trotzdem mit allen starten',
      withSome: (names) => `Trotzdem mit ${names} starten`,
    },
  });

  const table = $derived(link.state.table);
  const { all, recent } = $derived(notHere(table));
  // Waiting for one colleague is no reason to deal in those who were last seen a week ago.
  const some = $derived(recent.length > 0 && recent.length < all.length);
  const type = $derived(table.phase === 'lobby' ? 'start' : 'rematch');
</script>

{#if all.length}
  <div>
    <p role="status">{t.without(fewNames(all))}</p>
    <button {@attach sends(link, { type, fit: true, without_absent: some })}>
      {some ? t.withSome(fewNames(recent)) : t.withAll}
    </button>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex: 0 0 100%;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 8px;
    min-width: 0;
    font-size: 0.875rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  button {
    min-height: 32px;
    border-radius: 6px;
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  @media (max-height: 25em) {
    button {
      min-height: 24px;
    }
  }
</style>
