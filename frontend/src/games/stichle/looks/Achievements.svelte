<script lang="ts">
  import Medals from '../../../table/collection/Medals.svelte';
  import Back from '../deck/Back.svelte';
  import { rewardFor } from './looks.svelte';
  import { medals } from './medals';
  import Surface from './Surface.svelte';
</script>

<Medals game="Stichle" medals={medals()}>
  {#snippet sample(id)}
    {const reward = $derived(rewardFor(id))}
    {#if reward.part === 'table'}
      <Surface table={reward.value} scale={0.4} />
    {:else}
      <Back
        back={reward.part === 'back' ? reward.value : 'lattice'}
        gilded={reward.part === 'gilded'}
      />
    {/if}
  {/snippet}
</Medals>
