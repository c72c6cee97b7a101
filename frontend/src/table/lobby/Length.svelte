<script lang="ts">
  // How long the match will take. It stays in sight, so that it answers each change of the rules.
  import { texts } from '../../lib/language.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Estimate } from '../../wire.gen';

  let { estimate }: { estimate: Estimate } = $props();

  const t = texts({
    en: {
      about: (minutes: number) => `About ${minutes} ${minutes === 1 ? 'minute' : 'minutes'}`,
      own: 'at this table’s pace',
      usual: 'at a usual pace',
    },
    de: {
      about: (minutes) => `Etwa ${minutes} ${minutes === 1 ? 'Minute' : 'Minuten'}`,
      own: 'in eurem Tempo',
      usual: 'bei üblichem Tempo',
    },
  });

  // A long match is not known to the minute.
  const step = $derived(estimate.seconds > 30 * 60 ? 5 : 1);
  const minutes = $derived(Math.max(1, Math.round(estimate.seconds / 60 / step) * step));
</script>

<p aria-live="polite" aria-atomic="true">
  <Icon name="clock" size={16} />
  <span><b>{t.about(minutes)}</b> {estimate.own_pace ? t.own : t.usual}</span>
</p>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    font-size: 0.875rem;
  }
  b {
    color: var(--text);
    font-weight: 650;
  }
</style>
