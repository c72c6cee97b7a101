<script lang="ts">
  import { texts } from '../../lib/language.svelte';
  import Choice from '../../ui/Choice.svelte';
  import type { Settings } from '../../wire.gen';

  interface Props {
    value: Settings['clock'];
    disabled: boolean | string;
    onchange: (clock: Settings['clock']) => unknown;
  }
  let { value, disabled, onchange }: Props = $props();

  const t = texts({
    en: {
      clock: 'Move clock',
      off: 'Off',
      untimed: 'Everyone takes their time.',
      timed: 'When time runs out, a stand-in makes the move.',
    },
    de: {
      clock: 'Zuguhr',
      off: 'Aus',
      untimed: 'Alle dürfen sich Zeit lassen.',
      timed: 'Läuft die Zeit ab, zieht eine Vertretung.',
    },
  });
  const CLOCKS: Settings['clock'][] = [null, 25, 60];
</script>

<Choice
  label={t.clock}
  options={CLOCKS.map((clock) => ({
    value: clock,
    label: clock ? `${clock} s` : t.off,
    hint: clock ? t.timed : t.untimed,
  }))}
  {value}
  {disabled}
  {onchange}
/>
