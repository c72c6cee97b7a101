<script lang="ts">
  import Choice from '../../../ui/Choice.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { ORDERS } from '../deck/order';
  import { handOrder, soleCard } from './preferences.svelte';
  import { t } from './texts';
  import UnaskedHints from './hints/UnaskedHints.svelte';
</script>

<div>
  <Switch
    label={t.soleCard}
    hint={t.soleCardHint}
    checked={soleCard.value}
    onchange={(on) => (soleCard.value = on)}
  />
  <UnaskedHints />
  <Choice
    label={t.order}
    options={ORDERS.map((value) => ({ value, label: t.orders[value] }))}
    value={handOrder.value}
    onchange={(order) => (handOrder.value = order)}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    margin-bottom: 10px;
  }
</style>
