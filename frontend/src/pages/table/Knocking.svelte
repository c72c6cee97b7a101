<script lang="ts">
  import { texts } from '../../lib/language.svelte';
  import Notice from '../../ui/Notice.svelte';

  let { onwithdraw }: { onwithdraw: () => void } = $props();

  const t = texts({
    en: {
      title: 'You’ve knocked',
      text: 'As soon as someone at the table lets you in, this page goes on by itself.',
      withdraw: 'Take it back',
    },
    de: {
      title: 'Du hast angeklopft',
      text: 'Sobald dich jemand am Tisch hereinlässt, geht es hier von selbst weiter.',
      withdraw: 'Zurückziehen',
    },
  });
</script>

<Notice title={t.title} text={t.text}>
  <button class="button" onclick={onwithdraw}>{t.withdraw}</button>
</Notice>
