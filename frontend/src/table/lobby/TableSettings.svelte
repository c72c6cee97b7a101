<script lang="ts">
  // The settings that every game has.
  import { texts } from '../../lib/language.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Switch from '../../ui/Switch.svelte';
  import type { Settings } from '../../wire.gen';
  import RankChoice from './RankChoice.svelte';
  import TempoChoice from './TempoChoice.svelte';

  interface Props {
    settings: Settings;
    disabled: boolean;
    onchange: (change: Partial<Settings>) => void;
  }
  let { settings, disabled, onchange }: Props = $props();

  const t = texts({
    en: {
      clock: 'Move clock',
      off: 'Off',
      untimed: 'Everyone takes their time.',
      timed: 'When time runs out, a stand-in makes the move.',
      bots: 'Bots',
      hints: 'Hints',
      hinted: 'On your turn you can ask what the master would do.',
    },
    de: {
      clock: 'Zuguhr',
      off: 'Aus',
      untimed: 'Alle dürfen sich Zeit lassen.',
      timed: 'Läuft die Zeit ab, zieht eine Vertretung.',
      bots: 'Bots',
      hints: 'Tipps',
      hinted: 'Wer dran ist, darf fragen, was der Meister täte.',
    },
  });
  const CLOCKS: Settings['clock'][] = [null, 25, 60];
</script>

<TempoChoice value={settings.tempo} {disabled} onchange={(tempo) => onchange({ tempo })} />
<Choice
  label={t.clock}
  options={CLOCKS.map((value) => ({
    value,
    label: value ? `${value} s` : t.off,
    hint: value ? t.timed : t.untimed,
  }))}
  value={settings.clock}
  {disabled}
  onchange={(clock) => onchange({ clock })}
/>
<RankChoice
  label={t.bots}
  value={settings.bot_rank}
  {disabled}
  onchange={(bot_rank) => onchange({ bot_rank })}
/>
<Switch
  label={t.hints}
  hint={t.hinted}
  checked={settings.hints}
  {disabled}
  onchange={(hints) => onchange({ hints })}
/>
