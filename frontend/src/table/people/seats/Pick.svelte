<script lang="ts" generics="Person extends { id: string; name: string; seal: SealParts }">
  // One out of some people or bots.
  import Name from '../../../ui/name/Name.svelte';
  import Seal from '../../../ui/seal/Seal.svelte';
  import type { Seal as SealParts } from '../../../wire.gen';

  interface Props {
    legend: string;
    among: Person[];
    note?: (person: Person) => string;
    picked: string | undefined;
  }
  let { legend, among, note, picked = $bindable() }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend>{legend}</legend>
  {#each among as person (person.id)}
    <label>
      <Seal seal={person.seal} size={30} />
      <span><b><Name name={person.name} {among} /></b><small>{note?.(person)}</small></span>
      <input type="radio" {name} value={person.id} bind:group={picked} />
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    margin-block: 16px;
  }
  legend {
    margin-bottom: 8px;
    font-weight: 650;
  }
  label {
    display: flex;
    align-items: center;
    gap: 10px;
    min-width: 0;
    min-height: 48px;
    padding-inline: 10px 14px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--gold);
    background: var(--raised);
  }
  span {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 10px;
    min-width: 0;
  }
  b {
    max-width: 100%;
    font-weight: 650;
  }
  small {
    color: var(--text-soft);
    font-size: 0.875rem;
  }
  input {
    flex: none;
    width: 20px;
    height: 20px;
    margin: 0;
    accent-color: var(--gold);
  }
  @media (max-width: 17em) {
    label {
      gap: 6px;
      padding-inline: 6px;
    }
  }
</style>
