<!-- Tells the owner, where they look anyway, that the table's posts don't arrive. -->
<script lang="ts">
  import type { Link } from '../../net/link';
  import { fetchWebhook } from '../people/members/fetch';
  import { fetched } from '../people/members/fetched.svelte';
  import { t } from './texts';

  let { link }: { link: Link } = $props();

  const { code, finished_matches } = $derived(link.state.table);
  const answer = fetched(
    () => finished_matches,
    () => fetchWebhook(code),
  );
</script>

{#if answer()?.value?.failure}<p class="fault" role="status">{t.chatTrouble}</p>{/if}

<style>
  p {
    max-width: 27.5rem;
    margin: 0 auto 16px;
    text-align: center;
  }
</style>
