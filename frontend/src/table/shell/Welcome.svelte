<script lang="ts">
  // How to play, unasked, on a device's first visit to a game. It makes way for the player's turn.
  import type { Snippet } from 'svelte';
  import { texts } from '../../lib/language.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { toast } from '../../ui/toast.svelte';
  import { noteWelcomed } from './first-visit';
  import type { Link } from '../../net/link';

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
    noteWelcomed(link.state);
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
