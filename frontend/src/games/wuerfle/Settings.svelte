<script lang="ts">
  import { texts } from '../../lib/language.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Switch from '../../ui/Switch.svelte';
  import type { WuerfleSettings } from '../../wire.gen';
  import { LOWER, UPPER } from './boxes';
  import { variantTexts } from './variant-texts';
  import { VARIANTS } from './variants';

  interface Props {
    settings: WuerfleSettings;
    disabled: boolean;
    onchange: (change: Partial<WuerfleSettings>) => unknown;
  }
  let { settings, disabled, onchange }: Props = $props();

  const t = texts({
    en: {
      games: 'Games',
      rounds: (n: number) => `${n} rounds. Each game is one column of the block.`,
      variant: 'Rules',
      anyColumn: 'Any column',
      needsTwo: 'Choose two games or more first.',
      anyColumnHint: 'From two games: all columns are open from the start.',
    },
    de: {
      games: 'Spiele',
      rounds: (n: number) => `${n} Runden. Jedes Spiel ist eine Spalte im Block.`,
      variant: 'Regeln',
      anyColumn: 'Freie Spaltenwahl',
      needsTwo: 'Wähl zuerst zwei Spiele oder mehr.',
      anyColumnHint: 'Ab zwei Spielen: Alle Spalten sind von Anfang an offen.',
    },
  });

  const lengths = $derived(
    [1, 2, 3, 4, 5, 6].map((games) => ({
      value: games,
      label: String(games),
      hint: t.rounds(games * (UPPER.length + LOWER.length)),
    })),
  );
</script>

<div>
  <Choice
    label={t.games}
    options={lengths}
    value={settings.games}
    {disabled}
    onchange={(games) => onchange(games > 1 ? { games } : { games, any_column: false })}
  />
  <Switch
    label={t.anyColumn}
    hint={t.anyColumnHint}
    checked={settings.any_column}
    disabled={disabled || (settings.games < 2 && t.needsTwo)}
    onchange={(any_column) => onchange({ any_column })}
  />
  <Choice
    label={t.variant}
    options={VARIANTS.map((value) => ({ value, ...variantTexts[value] }))}
    value={settings.variant}
    {disabled}
    onchange={(variant) => onchange({ variant })}
  />
</div>

<style>
  div {
    display: grid;
    gap: 18px;
  }
</style>
