<script lang="ts">
  import { texts } from '../../lib/language.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Switch from '../../ui/Switch.svelte';
  import type { StichleSettings } from '../../wire.gen';
  import { BIDDINGS, biddingTexts, foreheadTexts, LENGTHS, lengthTexts } from './house-rules';
  import SpecialCards from './SpecialCards.svelte';

  interface Props {
    settings: StichleSettings;
    disabled: boolean;
    onchange: (change: Partial<StichleSettings>) => unknown;
  }
  let { settings, disabled, onchange }: Props = $props();

  const t = texts({
    en: {
      bidding: 'Bidding',
      length: 'Length',
      groups: 'Groups',
      groupsHint: 'For up to 24: from seven on, you play side by side, for one result.',
      fitted: 'Hand sizes that don’t fit the time are left out.',
    },
    de: {
      bidding: 'Ansagen',
      length: 'Länge',
      groups: 'Gruppen',
      groupsHint: 'Für bis zu 24: Ab sieben spielt ihr nebeneinander, mit einer Wertung.',
      fitted: 'Runden, die nicht in die Zeit passen, fallen weg.',
    },
  });

  const lengths = $derived(
    LENGTHS.map((value) => {
      const { label, hint } = lengthTexts[value];
      return { value, label, hint: settings.minutes ? `${hint} ${t.fitted}` : hint };
    }),
  );
</script>

<div>
  <Switch
    label={t.groups}
    hint={t.groupsHint}
    checked={settings.groups}
    {disabled}
    onchange={(groups) => onchange({ groups })}
  />
  <Choice
    label={t.bidding}
    options={BIDDINGS.map((value) => ({ value, ...biddingTexts[value] }))}
    value={settings.bidding}
    {disabled}
    onchange={(bidding) => onchange({ bidding })}
  />
  <Choice
    label={t.length}
    options={lengths}
    value={settings.length}
    {disabled}
    onchange={(length) => onchange({ length })}
  />
  <SpecialCards
    specials={settings.specials}
    {disabled}
    onchange={(specials) => onchange({ specials })}
  />
  <Switch
    label={foreheadTexts.label}
    hint={foreheadTexts.hint}
    checked={settings.forehead}
    {disabled}
    onchange={(forehead) => onchange({ forehead })}
  />
</div>

<style>
  div {
    display: grid;
    gap: 18px;
  }
</style>
