<script lang="ts">
  import { texts } from '../../lib/language.svelte';
  import Choice from '../../ui/Choice.svelte';

  interface Props {
    value: number | null;
    /** Under the house rules there are more lengths, and a line on what a limit means. */
    inFull?: boolean;
    disabled: boolean | string;
    onchange: (minutes: number | null) => unknown;
  }
  let { value, inFull = false, disabled, onchange }: Props = $props();

  const t = texts({
    en: {
      brief: 'How long',
      full: 'Minutes you have',
      whole: 'Whole game',
      open: 'Any',
      unlimited: 'The match takes as long as it takes.',
      limited: 'The table keeps to it. At worst, the round in which time runs out is the last.',
    },
    de: {
      brief: 'Wie lange',
      full: 'So viele Minuten habt ihr',
      whole: 'Ganzes Spiel',
      open: 'Egal',
      unlimited: 'Die Partie dauert so lange, wie sie dauert.',
      limited: 'Der Tisch hält sich daran. Notfalls ist die laufende Runde die letzte.',
    },
  });

  // A program may have set any other number.
  const limits = $derived(
    [...new Set([5, 10, 20, ...(inFull ? [15, 30] : []), value ?? 10])].sort((a, b) => a - b),
  );
  const options = $derived(
    [...limits, null].map((minutes) =>
      inFull
        ? { value: minutes, label: `${minutes ?? t.open}`, hint: minutes ? t.limited : t.unlimited }
        : { value: minutes, label: minutes ? `${minutes} min` : t.whole },
    ),
  );
</script>

<Choice label={inFull ? t.full : t.brief} {options} {value} {disabled} {onchange} />
