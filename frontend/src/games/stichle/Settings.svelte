<script lang="ts">
  import { texts } from '../../lib/language.svelte';
  import Choice from '../../ui/Choice.svelte';
  import type { StichleSettings } from '../../wire.gen';
  import { BIDDINGS, biddingTexts, LENGTHS, lengthTexts } from './house-rules';

  interface Props {
    settings: StichleSettings;
    disabled: boolean;
    onchange: (change: Partial<StichleSettings>) => void;
  }
  let { settings, disabled, onchange }: Props = $props();

  const t = texts({
    en: { bidding: 'Bidding', length: 'Length' },
    de: { bidding: 'Ansagen', length: 'Länge' },
  });
</script>

<div>
  <Choice
    label={t.bidding}
    options={BIDDINGS.map((value) => ({ value, ...biddingTexts[value] }))}
    value={settings.bidding}
    {disabled}
    onchange={(bidding) => onchange({ bidding })}
  />
  <Choice
    label={t.length}
    options={LENGTHS.map((value) => ({ value, ...lengthTexts[value] }))}
    value={settings.length}
    {disabled}
    onchange={(length) => onchange({ length })}
  />
</div>

<style>
  div {
    display: grid;
    gap: 18px;
  }
</style>
