<script lang="ts">
  import { texts } from '../lib/language.svelte';
  import Notice from '../ui/Notice.svelte';

  /** With a code, it is that table which is missing. It is `known` if one has been there. */
  let { code, known }: { code?: string; known?: boolean } = $props();

  const t = texts({
    en: {
      title: 'No table here',
      page: 'This address leads nowhere. Check the link, or open a table of your own.',
      table: (code: string) =>
        `There is no table ${code}. Check the code, or open one of your own.`,
      gone: 'This table was deleted',
      why: (code: string) =>
        `There is no table ${code} any more. Its owner deleted it, or nobody had used it for a long time.`,
    },
    de: {
      title: 'Hier steht kein Tisch',
      page: 'Diese Adresse führt ins Leere. Prüf den Link oder mach einen eigenen Tisch auf.',
      table: (code) =>
        `Den Tisch ${code} gibt es nicht. Prüf den Code oder mach einen eigenen auf.`,
      gone: 'Dieser Tisch wurde gelöscht',
      why: (code) =>
        `Den Tisch ${code} gibt es nicht mehr. Wem er gehörte, hat ihn gelöscht, oder er wurde lange nicht benutzt.`,
    },
  });
</script>

{#if code && known}<Notice title={t.gone} text={t.why(code)} />{:else}<Notice
    title={t.title}
    text={code ? t.table(code) : t.page}
  />{/if}
