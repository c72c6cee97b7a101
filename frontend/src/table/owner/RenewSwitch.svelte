<script lang="ts">
  // Goes with sending someone away, who still has the table's link and the big screen's.
  import Switch from '../../ui/Switch.svelte';
  import { t } from './link-texts';

  let { checked = $bindable() }: { checked: boolean } = $props();
</script>

<div>
  <Switch label={t.renewToo} hint={t.renewTooHint} {checked} onchange={(on) => (checked = on)} />
</div>

<style>
  div {
    margin-bottom: 12px;
  }
</style>
