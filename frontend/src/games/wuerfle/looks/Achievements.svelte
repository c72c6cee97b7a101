<script lang="ts">
  import Sample from '../../../kits/dice/Sample.svelte';
  import Medals from '../../../table/collection/Medals.svelte';
  import { REWARDS } from './looks';
  import { medals } from './medals';
</script>

<Medals game="Würfle" medals={medals()}>
  {#snippet sample(id)}
    {const shown = $derived({
      dice: 'cobalt',
      table: 'leather',
      [REWARDS[id].part]: REWARDS[id].value,
    })}
    <Sample dice={shown.dice} lining={shown.table} size={24} />
  {/snippet}
</Medals>
