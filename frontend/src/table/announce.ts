import { texts } from '../lib/language.svelte';
import { toast } from '../ui/toast.svelte';
import { untrack } from 'svelte';
import type { Link } from './link';
import { isHost } from './roles';

const t = texts({
  en: { host: 'You’re the host now.', stoodIn: 'A stand-in played for you.' },
  de: { host: 'Du leitest jetzt den Tisch.', stoodIn: 'Eine Vertretung hat für dich gespielt.' },
});

/** Tells the player what happened to their role or seat. Returns the way to stop. */
export function announce(link: Link): () => void {
  let before = untrack(() => link.state);
  return link.subscribe((state) => {
    if (isHost(state) && !isHost(before)) toast(t.host);
    if (state.events.some((event) => event.type === 'stood_in' && event.seat === state.you))
      toast(t.stoodIn);
    before = state;
  });
}
