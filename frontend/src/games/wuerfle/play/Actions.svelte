<!-- The buttons under the table. They stay focusable while locked, so the keyboard keeps its place. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import type { Option } from '../../../wire.gen';
  import { t } from './texts';

  interface Props {
    throwsLeft: number;
    canThrow: boolean;
    /** What the left button offers while no box is chosen. */
    offer: 'write' | 'block' | 'table';
    chosen: Option | null;
    /** Null where there are no hints. */
    hint: 'locked' | 'ready' | 'shown' | null;
    onhint: () => void;
    onthrow: () => void;
    onblock: (event: MouseEvent) => void;
    onwrite: () => void;
  }
  let { throwsLeft, canThrow, offer, chosen, hint, onhint, onthrow, onblock, onwrite }: Props =
    $props();
</script>

<div class="actions">
  {#if hint}
    <button
      class="button hint"
      aria-disabled={hint === 'locked'}
      aria-pressed={hint === 'shown'}
      aria-label={t.hint}
      aria-keyshortcuts="H"
      data-action="hint"
      onclick={onhint}
    >
      <Icon name="bulb" />
    </button>
  {/if}
  <button
    class={['button', { primary: chosen }]}
    data-action={chosen ? 'confirm' : offer}
    onclick={chosen ? onwrite : onblock}
  >
    {#if chosen}
      <Icon name="check" />
      {chosen.points ? t.write : t.crossOut}
    {:else}
      {t[offer]}
    {/if}
  </button>
  <button
    class={['button throw', { primary: canThrow && !chosen }]}
    aria-disabled={!canThrow}
    aria-label="{t.throw}, {t.throwsLeft(throwsLeft)}"
    aria-keyshortcuts="Space"
    data-action="throw"
    data-rest
    onclick={onthrow}
  >
    {t.throw}
    <span>
      {#each [1, 2, 3] as n (n)}<i class={{ left: n <= throwsLeft }}></i>{/each}
    </span>
  </button>
</div>

<style>
  .actions {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 8px;
    width: 100%;
    max-width: 520px;
    margin: 0 auto;
    padding: 8px 10px;
  }
  .actions .button {
    height: 50px;
    font-size: 1.0625rem;
    font-weight: 700;
    padding: 0 8px;
    white-space: nowrap;
  }
  .actions:has(.hint) {
    grid-template-columns: 50px minmax(0, 5fr) minmax(0, 6fr);
  }
  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px;
    color: #5fe0b0;
  }
  .throw {
    gap: 12px;
  }
  [aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }
  span {
    display: flex;
    gap: 5px;
  }
  i {
    width: 10px;
    height: 10px;
    border: 1.5px solid;
    border-radius: 50%;
    opacity: 0.45;
  }
  .left {
    background: currentColor;
    opacity: 1;
  }
</style>
