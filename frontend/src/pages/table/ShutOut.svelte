<script lang="ts">
  // A big screen before a door. In a member's browser it fetches its own link.
  import { onMount } from 'svelte';
  import { texts } from '../../lib/language.svelte';
  import { bearing, request } from '../../net/rest';
  import { tokenFor } from '../../net/tokens';
  import Notice from '../../ui/Notice.svelte';
  import type { Links } from '../../wire.gen';

  let { code, renewed }: { code: string; renewed: boolean } = $props();

  const t = texts({
    en: {
      title: 'This screen needs its own link',
      renewed: 'This link has been replaced',
      text: 'Anyone at the table finds it in the menu, under “Big screen”.',
    },
    de: {
      title: 'Dieser Bildschirm braucht seinen eigenen Link',
      renewed: 'Dieser Link wurde ersetzt',
      text: 'Alle am Tisch finden ihn im Menü unter „Großer Bildschirm“.',
    },
  });

  onMount(async () => {
    const token = tokenFor(code);
    if (!token) return;
    const { value } = await request<Links>(`tables/${code}/links`, { headers: bearing(token) });
    const key = value?.screen_url.split('#')[1];
    if (key) location.replace(`${location.pathname}#${key}`);
  });
</script>

<Notice title={renewed ? t.renewed : t.title} text={t.text} />
