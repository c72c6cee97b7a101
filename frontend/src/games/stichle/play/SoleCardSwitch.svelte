<script lang="ts">
  import Switch from '../../../ui/Switch.svelte';
  import { soleCard } from './premove.svelte';
  import { t } from './texts';
</script>

<Switch
  label={t.soleCard}
  hint={t.soleCardHint}
  checked={soleCard.on}
  onchange={(on) => (soleCard.on = on)}
/>
