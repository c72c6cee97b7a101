<script lang="ts">
  import Switch from '../../../../ui/Switch.svelte';
  import { unaskedHints } from '../preferences.svelte';
  import { t } from '../texts';
</script>

<Switch
  label={t.unaskedHints}
  hint={t.unaskedHintsHint}
  checked={unaskedHints.value}
  onchange={(on) => (unaskedHints.value = on)}
/>
