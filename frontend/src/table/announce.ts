import { games } from '../games/registry';
import { texts } from '../lib/language.svelte';
import { toast } from '../ui/toast.svelte';
import type { Link, TableState } from './link';
import { isHost } from './roles';

const t = texts({
  en: {
    host: 'You’re the host now.',
    stoodIn: 'A stand-in played for you.',
    resumed: 'The match goes on.',
    lastRound: 'The match ends after this round.',
    playOn: 'You’re playing to the end after all.',
    switched: (game: string) => `Next up: ${game}.`,
  },
  de: {
    host: 'Du leitest jetzt den Tisch.',
    stoodIn: 'Eine Vertretung hat für dich gespielt.',
    resumed: 'Die Partie geht weiter.',
    lastRound: 'Nach dieser Runde ist Schluss.',
    playOn: 'Ihr spielt doch zu Ende.',
    switched: (game) => `Als Nächstes: ${game}.`,
  },
});

function standInMoves({ table, you }: TableState): number {
  return you === null ? 0 : table.seats[you].stand_in_moves;
}

/** Read from two states and not from events, so that someone who was offline learns of it too. */
function news(before: TableState, state: TableState): string | null {
  const [was, is] = [before.table, state.table];
  if (isHost(state) && !isHost(before)) return t.host;
  if (is.game !== was.game) return t.switched(games[is.game]?.title ?? is.game);
  if (standInMoves(state) > standInMoves(before)) return t.stoodIn;
  if (is.phase !== 'playing' || is.match_id !== was.match_id) return null;
  if (is.last_round !== was.last_round) return is.last_round === null ? t.playOn : t.lastRound;
  return was.paused && !is.paused ? t.resumed : null;
}

/** Tells the player what has happened to the table since `before`. Returns the way to stop. */
export function announce(link: Link, before: TableState): () => void {
  function tell(state: TableState): void {
    const text = news(before, state);
    if (text) toast(text);
    before = state;
  }
  tell(link.state);
  return link.subscribe(tell);
}
