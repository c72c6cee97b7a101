<!-- Says why the saved match could not be taken up. -->
<script lang="ts">
  import { texts } from '../../../lib/language.svelte';
  import type { Trouble } from '../../../lib/versioned';
  import Sheet from '../../../ui/Sheet.svelte';

  let { trouble, onclose }: { trouble: Trouble; onclose: () => void } = $props();

  const t = texts({
    en: {
      title: 'Your saved match',
      damaged: 'It couldn’t be read, so it was set aside on this device. A new match is ready.',
      newer:
        'It comes from a newer version of Tischle and stays untouched. Reload with a connection to go on with it. Until then you can play here, but without saving.',
      done: 'Got it',
    },
    de: {
      title: 'Deine gespeicherte Partie',
      damaged:
        'Sie war nicht lesbar und wurde auf diesem Gerät beiseitegelegt. Eine neue Partie steht bereit.',
      newer:
        'Sie stammt aus einer neueren Version von Tischle und bleibt unberührt. Lade die Seite mit Verbindung neu, um sie fortzusetzen. Bis dahin kannst du hier spielen, aber ohne Speichern.',
      done: 'Alles klar',
    },
  });
</script>

<Sheet title={t.title} {onclose}>
  <p>{t[trouble]}</p>
  <button class="button primary" onclick={onclose}>{t.done}</button>
</Sheet>

<style>
  p {
    color: var(--text-soft);
  }
  button {
    width: 100%;
    margin-top: 20px;
  }
</style>
