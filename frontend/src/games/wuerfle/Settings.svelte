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
    /** For a match in the page, whose seats always take turns. */
    solo?: boolean;
    onchange: (change: Partial<WuerfleSettings>) => unknown;
  }
  let { settings, disabled, solo = false, onchange }: Props = $props();

  const t = texts({
    en: {
      turns: 'Turns',
      in_order: { label: 'In order', hint: 'Everyone watches each throw. Up to 8 players.' },
      together: { label: 'All at once', hint: 'Nobody waits for their turn. Up to 30 players.' },
      sameDice: 'Same dice for all',
      sameDiceHint: 'Whoever keeps alike throws alike, so skill decides.',
      games: 'Games',
      rounds: (n: number) => `${n} rounds. Each game is one column of the score sheet.`,
      variant: 'Rules',
      anyColumn: 'Any column',
      needsTwo: 'Choose two games or more first.',
      anyColumnHint: 'From two games: all columns are open from the start.',
    },
    de: {
      turns: 'Ablauf',
      in_order: { label: 'Reihum', hint: 'Alle sehen jeden Wurf. Bis zu 8 Personen.' },
      together: { label: 'Alle zugleich', hint: 'Niemand wartet. Bis zu 30 Personen.' },
      sameDice: 'Gleiche Würfel für alle',
      sameDiceHint: 'Wer gleich behält, würfelt gleich. So entscheidet das Können.',
      games: 'Spiele',
      rounds: (n: number) => `${n} Runden. Jedes Spiel ist eine Spalte im Block.`,
      variant: 'Regeln',
      anyColumn: 'Freie Spaltenwahl',
      needsTwo: 'Wähl zuerst zwei Spiele oder mehr.',
      anyColumnHint: 'Ab zwei Spielen: Alle Spalten sind von Anfang an offen.',
    },
  });

  const TURNS = ['in_order', 'together'] as const;
  const lengths = $derived(
    [1, 2, 3, 4, 5, 6].map((games) => ({
      value: games,
      label: String(games),
      hint: t.rounds(games * (UPPER.length + LOWER.length)),
    })),
  );
</script>

<div>
  {#if !solo}
    <Choice
      label={t.turns}
      options={TURNS.map((value) => ({ value, ...t[value] }))}
      value={settings.turns}
      {disabled}
      onchange={(turns) => onchange(turns === 'together' ? { turns } : { turns, same_dice: false })}
    />
    {#if settings.turns === 'together'}
      <Switch
        label={t.sameDice}
        hint={t.sameDiceHint}
        checked={settings.same_dice}
        {disabled}
        onchange={(same_dice) => onchange({ same_dice })}
      />
    {/if}
  {/if}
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
