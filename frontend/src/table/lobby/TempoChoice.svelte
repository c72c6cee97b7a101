<script lang="ts">
  import { texts } from '../../lib/language.svelte';
  import Choice from '../../ui/Choice.svelte';
  import type { Settings } from '../../wire.gen';

  type Tempo = Settings['tempo'];
  interface Props {
    /** An older solo save has none. */
    value: Tempo | undefined;
    disabled?: boolean | string;
    onchange: (tempo: Tempo) => void;
  }
  let { value = 'normal', disabled, onchange }: Props = $props();

  const t = texts({
    en: {
      tempo: 'Tempo',
      normal: 'Relaxed',
      brisk: 'Brisk',
      normalHint: 'Time to watch every move.',
      briskHint: 'Bots and animations get a move on.',
    },
    de: {
      tempo: 'Tempo',
      normal: 'Gemütlich',
      brisk: 'Flott',
      normalHint: 'Zeit, jedem Zug zuzusehen.',
      briskHint: 'Bots und Animationen beeilen sich.',
    },
  });
  const TEMPOS: Tempo[] = ['normal', 'brisk'];
</script>

<Choice
  label={t.tempo}
  options={TEMPOS.map((value) => ({ value, label: t[value], hint: t[`${value}Hint`] }))}
  {value}
  {disabled}
  {onchange}
/>
