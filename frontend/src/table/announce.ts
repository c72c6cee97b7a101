import { texts } from '../lib/language.svelte';
import { toast } from '../ui/toast.svelte';
import { untrack } from 'svelte';
import type { Link, TableState } from './link';
import { isHost } from './roles';

const t = texts({
  en: { host: 'You’re the host now.', stoodIn: 'A stand-in played for you.' },
  de: { host: 'Du leitest jetzt den Tisch.', stoodIn: 'Eine Vertretung hat für dich gespielt.' },
});

function standInMoves({ table, you }: TableState): number {
  return you === null ? 0 : table.seats[you].stand_in_moves;
}

/** Tells the player what happened to their role or seat. Returns the way to stop. */
export function announce(link: Link): () => void {
  let before = untrack(() => link.state);
  return link.subscribe((state) => {
    if (isHost(state) && !isHost(before)) toast(t.host);
    // Counted, so that someone who was offline learns of it on coming back.
    if (standInMoves(state) > standInMoves(before)) toast(t.stoodIn);
    before = state;
  });
}
