<script lang="ts">
  import { texts } from '../../lib/language.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Switch from '../../ui/Switch.svelte';
  import type { WuerfleSettings } from '../../wire.gen';
  import { LOWER, UPPER } from './boxes';
  import { t as named } from './describe';
  import { variantTexts } from './variant-texts';
  import { VARIANTS } from './variants';

  interface Props {
    settings: WuerfleSettings;
    chosen?: string[];
    disabled: boolean;
    /** For a match in the page, whose seats always take turns. */
    solo?: boolean;
    onchange: (change: Partial<WuerfleSettings>, automatic?: string[]) => unknown;
  }
  let { settings, chosen = [], disabled, solo = false, onchange }: Props = $props();

  const t = texts({
    en: {
      turns: 'Turns',
      automatic: 'Automatic',
      automaticHint: 'Taking turns if that fits your number and your time, otherwise all at once.',
      in_order: 'Everyone watches each throw. Up to 8 players.',
      together: 'Nobody waits for their turn. Up to 30 players.',
      sameDiceHint: 'All play at once. Whoever keeps alike throws alike, so skill decides.',
      games: 'Games',
      rounds: (n: number) => `${n} rounds. Each game is one column of the score sheet.`,
      variant: 'Rules',
      needsTwo: 'Choose two games or more first.',
      anyColumnHint: 'From two games: all columns are open from the start.',
    },
    de: {
      turns: 'Ablauf',
      automatic: 'Automatisch',
      automaticHint: 'Reihum, wenn das zu eurer Zahl und Zeit passt, sonst alle zugleich.',
      in_order: 'Alle sehen jeden Wurf. Bis zu 8 Personen.',
      together: 'Niemand wartet. Bis zu 30 Personen.',
      sameDiceHint:
        'Alle spielen zugleich. Wer gleich behält, würfelt gleich. So entscheidet das Können.',
      games: 'Spiele',
      rounds: (n: number) => `${n} Runden. Jedes Spiel ist eine Spalte im Block.`,
      variant: 'Regeln',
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
  const turns = $derived(chosen.includes('turns') ? settings.turns : null);

  function setTurns(turns: WuerfleSettings['turns'] | null): unknown {
    if (!turns) return onchange({}, ['turns']);
    return onchange(
      turns === 'in_order' && settings.same_dice ? { turns, same_dice: false } : { turns },
    );
  }

  /** The same dice need everyone at once, and the table sees to that for as long as they are on. */
  function setSameDice(same_dice: boolean): unknown {
    if (!same_dice || turns === 'together') return onchange({ same_dice });
    return onchange({ same_dice, turns: 'together' }, ['turns']);
  }

  function setGames(games: number): unknown {
    if (games > 1) return onchange({ games });
    return onchange({ games, any_column: false }, ['games', 'any_column']);
  }
</script>

<div>
  {#if !solo}
    <Choice
      label={t.turns}
      options={[
        { value: null, label: t.automatic, hint: t.automaticHint },
        ...TURNS.map((value) => ({ value, label: named[value], hint: t[value] })),
      ]}
      value={turns}
      {disabled}
      onchange={setTurns}
    />
    <Switch
      label={named.sameDice}
      hint={t.sameDiceHint}
      checked={settings.same_dice}
      {disabled}
      onchange={setSameDice}
    />
  {/if}
  <Choice label={t.games} options={lengths} value={settings.games} {disabled} onchange={setGames} />
  <Switch
    label={named.anyColumn}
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
