<script lang="ts">
  // The settings that every game has.
  import { texts } from '../../lib/language.svelte';
  import Choice from '../../ui/Choice.svelte';
  import type { Settings } from '../../wire.gen';
  import { rankNames } from '../roles';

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
      apprentice: 'Plays on a hunch. Good for learning.',
      journeyman: 'Thinks ahead and makes you work for it.',
    },
    de: {
      clock: 'Zuguhr',
      off: 'Aus',
      untimed: 'Alle dürfen sich Zeit lassen.',
      timed: 'Läuft die Zeit ab, zieht eine Vertretung.',
      bots: 'Bots',
      apprentice: 'Spielt aus dem Bauch. Gut zum Lernen.',
      journeyman: 'Denkt voraus und schenkt dir nichts.',
    },
  });
  const CLOCKS: Settings['clock'][] = [null, 25, 60];
  const RANKS: Settings['bot_rank'][] = ['apprentice', 'journeyman'];
</script>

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
<Choice
  label={t.bots}
  options={RANKS.map((value) => ({ value, label: rankNames[value], hint: t[value] }))}
  value={settings.bot_rank}
  {disabled}
  onchange={(bot_rank) => onchange({ bot_rank })}
/>
