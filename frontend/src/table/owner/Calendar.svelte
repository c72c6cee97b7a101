<!-- When the table's days and seasons end. -->
<script lang="ts">
  import { ownZone } from '../../lib/dates';
  import { texts } from '../../lib/language.svelte';
  import type { Link } from '../../net/link';
  import Icon from '../../ui/Icon.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { send, whyOffline } from '../core/send';

  let { link }: { link: Link } = $props();

  const t = texts({
    en: {
      zone: 'Time zone',
      zoneHint: 'Today’s game closes at midnight there. A change holds from tomorrow.',
      monthly: 'A new season each month',
      monthlyHint: 'A season ends with the month, once it has five rated matches.',
      manualHint: 'A season lasts until you begin a new one.',
    },
    de: {
      zone: 'Zeitzone',
      zoneHint: 'Dort schließt das Spiel des Tages um Mitternacht. Ein Wechsel gilt ab morgen.',
      monthly: 'Jeden Monat eine neue Saison',
      monthlyHint: 'Eine Saison endet mit dem Monat, sobald sie fünf gewertete Partien hat.',
      manualHint: 'Eine Saison läuft, bis du eine neue beginnst.',
    },
  });

  const id = $props.id();
  const { time_zone: zone, monthly_seasons: monthly } = $derived(link.state.table);
  const listed = 'supportedValuesOf' in Intl ? Intl.supportedValuesOf('timeZone') : [];
  const zones = $derived([...new Set([zone, ownZone(), 'UTC', ...listed])].sort());

  async function choose({ currentTarget: list }: { currentTarget: HTMLSelectElement }) {
    if (!(await send(link, { type: 'set_time_zone', time_zone: list.value }))) list.value = zone;
  }
</script>

<div class="field">
  <label for={id}>{t.zone}</label>
  <div class="list">
    <select {id} class="text-field" value={zone} aria-describedby="{id}-hint" onchange={choose}>
      {#each zones as name (name)}<option value={name}>{name.replaceAll('_', ' ')}</option>{/each}
    </select>
    <Icon name="chevron-down" size={18} />
  </div>
  <p id="{id}-hint" class="aside">{t.zoneHint}</p>
</div>
<Switch
  label={t.monthly}
  hint={monthly ? t.monthlyHint : t.manualHint}
  checked={monthly}
  disabled={whyOffline(link) ?? false}
  onchange={(on) => send(link, { type: 'set_seasons', monthly: on })}
/>

<style>
  .list {
    position: relative;
  }
  /* The browser's own arrow sticks to the field's edge. */
  .list :global(svg) {
    position: absolute;
    inset: 0 14px 0 auto;
    margin: auto;
    pointer-events: none;
  }
  select {
    padding-right: 40px;
    appearance: none;
    color: inherit;
    font-family: inherit;
    text-overflow: ellipsis;
  }
</style>
