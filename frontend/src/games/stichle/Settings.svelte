<script lang="ts">
  import { texts } from '../../lib/language.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Switch from '../../ui/Switch.svelte';
  import type { StichleSettings } from '../../wire.gen';
  import { t as named } from './describe';
  import { BIDDINGS, biddingTexts, foreheadTexts, LENGTHS, lengthTexts } from './house-rules';
  import SpecialCards from './SpecialCards.svelte';

  interface Props {
    settings: StichleSettings;
    chosen: string[];
    disabled: boolean;
    onchange: (change: Partial<StichleSettings>, automatic?: string[]) => unknown;
  }
  let { settings, chosen, disabled, onchange }: Props = $props();

  const t = texts({
    en: {
      bidding: 'Bidding',
      length: 'Length',
      groups: 'Groups',
      automatic: 'Automatic',
      automaticHint: 'One table for up to six, and groups for more.',
      never: 'Never',
      neverHint: 'Six play, and any others wait for the next match.',
      groupsHint: 'For up to 24: from seven on, you play side by side, for one result.',
      fitted: 'Hand sizes that don’t fit the time are left out.',
    },
    de: {
      bidding: 'Ansagen',
      length: 'Länge',
      groups: 'Gruppen',
      automatic: 'Automatisch',
      automaticHint: 'Ein Tisch für bis zu sechs, Gruppen für mehr.',
      never: 'Nie',
      neverHint: 'Sechs spielen, alle anderen warten auf die nächste Partie.',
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
  <Choice
    label={t.groups}
    options={[
      { value: null, label: t.automatic, hint: t.automaticHint },
      { value: false, label: t.never, hint: t.neverHint },
      { value: true, label: named.groups, hint: t.groupsHint },
    ]}
    value={chosen.includes('groups') ? settings.groups : null}
    {disabled}
    onchange={(groups) => (groups === null ? onchange({}, ['groups']) : onchange({ groups }))}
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
    onchange={(length) => onchange({ length }, length === 'full' ? ['length'] : [])}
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
