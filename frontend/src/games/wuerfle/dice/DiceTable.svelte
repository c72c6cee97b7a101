<script lang="ts">
  import type { Flick, Recording } from '../../../wire.gen';
  import Die from './Die.svelte';
  import { STRIP_HEIGHT } from './layout';

  interface Props {
    dice: number[];
    kept: boolean[];
    canThrow: boolean;
    canKeep: boolean;
    folded: boolean;
    onflick: (flick: Flick) => void;
    ontoggle: (die: number) => void;
  }
  let { dice, kept, canKeep, folded, ontoggle }: Props = $props();
  let rolling = $state(false);

  export async function play(recording: Recording): Promise<void> {
    rolling = true;
    await new Promise((done) => setTimeout(done, (1000 * recording.frames) / recording.hz));
    rolling = false;
  }
  export function release(flick?: Flick): void {
    void flick;
    rolling = true;
  }
  export function recall(): void {
    rolling = false;
  }
</script>

<div style:height={folded ? `${STRIP_HEIGHT}px` : '100%'}>
  {#each [0, 1, 2, 3, 4] as die (die)}
    <button data-die={die} aria-pressed={kept[die]} onclick={() => canKeep && ontoggle(die)}>
      <Die face={rolling && !kept[die] ? 0 : (dice[die] ?? 0)} size={48} />
    </button>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    display: flex;
    gap: 10px;
    align-items: center;
    justify-content: center;
  }
  button {
    padding: 2px;
    border: 2px solid transparent;
    background: none;
  }
  [aria-pressed='true'] {
    border-color: var(--gold);
  }
</style>
