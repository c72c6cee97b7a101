<script lang="ts">
  // Safari drops a site's storage after seven days of use without a visit, unless it is installed.
  import { texts } from '../../lib/language.svelte';

  const t = texts({
    en: {
      risk: 'This browser may drop your record after a week without a visit. Put Tischle on your home screen, or keep the code from your collection. Your place at a table is safe.',
    },
    de: {
      risk: 'Dieser Browser löscht deine Bilanz womöglich nach einer Woche ohne Besuch. Leg Tischle auf den Home-Bildschirm oder heb den Code aus deiner Sammlung auf. Dein Platz am Tisch ist sicher.',
    },
  });
  const inSafari =
    navigator.vendor.startsWith('Apple') && !matchMedia('(display-mode: standalone)').matches;
</script>

{#if inSafari}<p role="note">{t.risk}</p>{/if}

<style>
  p {
    max-width: 27.5rem;
    margin: 0 auto 20px;
    color: var(--text-soft);
    font-size: 0.8125rem;
    text-align: center;
  }
</style>
