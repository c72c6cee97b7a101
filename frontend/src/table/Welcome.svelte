<script lang="ts" module>
  import { read, write } from '../lib/storage';
  import type { Link, TableState } from './link';

  const key = ({ table }: TableState) => `guide.${table.game}`;

  /** Someone who comes back to their seat in a match has no time to read, unless alone. */
  export function needsWelcome(state: TableState, alone: boolean): boolean {
    const busy = !alone && state.table.phase !== 'lobby' && state.you !== null;
    return !busy && read(key(state)) !== true;
  }
</script>

<script lang="ts">
  // How to play, unasked, on a device's first visit to a game. It makes way for the player's turn.
  import type { Snippet } from 'svelte';
  import { texts } from '../lib/language.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { toast } from '../ui/toast.svelte';

  interface Props {
    link: Link;
    title: string;
    onclose: () => void;
    children: Snippet;
  }
  let { link, title, onclose, children }: Props = $props();

  const t = texts({
    en: { done: 'Got it', turn: 'Your turn! “How to play” is in the menu.' },
    de: { done: 'Alles klar', turn: 'Du bist dran! „So geht’s“ steht im Menü.' },
  });

  function close(): void {
    write(key(link.state), true);
    onclose();
  }

  $effect(() =>
    link.subscribe(({ turn }) => {
      if (turn === null) return;
      close();
      toast(t.turn);
    }),
  );
</script>

<Sheet {title} onclose={close}>
  {@render children()}
  <button class="button primary" onclick={close}>{t.done}</button>
</Sheet>

<style>
  .button.primary {
    position: sticky;
    bottom: 0;
    z-index: 1;
    width: 100%;
    margin-top: 20px;
    box-shadow:
      0 2px 0 var(--gold-deep),
      0 24px 10px 30px var(--table);
  }
</style>
