<script lang="ts">
  import { texts } from '../lib/language.svelte';
  import Notice from '../ui/Notice.svelte';

  /** With a code, it is that table which is missing. */
  let { code }: { code?: string } = $props();

  const t = texts({
    en: {
      title: 'No table here',
      page: 'This address leads nowhere. Check the link, or open a table of your own.',
      table: (code: string) =>
        `There is no table ${code}. Check the code, or open one of your own.`,
    },
    de: {
      title: 'Hier steht kein Tisch',
      page: 'Diese Adresse führt ins Leere. Prüf den Link oder mach einen eigenen Tisch auf.',
      table: (code) =>
        `Den Tisch ${code} gibt es nicht. Prüf den Code oder mach einen eigenen auf.`,
    },
  });
</script>

<Notice title={t.title} text={code ? t.table(code) : t.page} />
