<script lang="ts">
  import { texts } from '../../lib/language.svelte';
  import Choice from '../../ui/Choice.svelte';

  interface Props {
    value: number | null;
    disabled: boolean;
    onchange: (minutes: number | null) => unknown;
  }
  let { value, disabled, onchange }: Props = $props();

  const t = texts({
    en: {
      label: 'Minutes you have',
      open: 'Any',
      unlimited: 'The match takes as long as it takes.',
      limited: 'The table keeps to it. At worst, the round in which time runs out is the last.',
    },
    de: {
      label: 'So viele Minuten habt ihr',
      open: 'Egal',
      unlimited: 'Die Partie dauert so lange, wie sie dauert.',
      limited: 'Der Tisch hält sich daran. Notfalls ist die laufende Runde die letzte.',
    },
  });

  // A program may have set any other number.
  const offered = $derived([...new Set([null, 5, 10, 15, 20, 30, value])]);
</script>

<Choice
  label={t.label}
  options={offered.map((minutes) => ({
    value: minutes,
    label: String(minutes ?? t.open),
    hint: minutes ? t.limited : t.unlimited,
  }))}
  {value}
  {disabled}
  {onchange}
/>
