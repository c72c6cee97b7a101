<!-- A dot on each button that leads the owner to a chat whose posts fail. -->
<script lang="ts">
  import { texts } from '../../lib/language.svelte';
  import type { Link } from '../../net/link';
  import { chatFails } from './chat-status.svelte';

  /** `corner` puts it on the corner of an icon's button, which has to be positioned. */
  let { link, corner = false }: { link: Link; corner?: boolean } = $props();

  const t = texts({
    en: { failed: 'A post failed' },
    de: { failed: 'Eine Nachricht kam nicht an' },
  });
</script>

{#if chatFails(link.state)}<span class={{ corner }} role="img" aria-label={t.failed}></span>{/if}

<style>
  span {
    flex: none;
    box-sizing: border-box;
    border: 5px solid var(--bad);
    border-radius: 50%;
  }
  .corner {
    position: absolute;
    top: 7px;
    right: 7px;
  }
</style>
