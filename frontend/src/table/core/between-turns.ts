import type { Link } from '../../net/link';
import { holdUpdates } from '../../lib/update/reload-guard';
import { checkForUpdate } from '../../lib/update/update';

/** For an effect: looks for a new version after each reconnect, and keeps it out of one's turn. */
export function updateBetweenTurns(link: Link): () => void {
  // While the line is down, the turn may have come without our knowing.
  const release = holdUpdates(() => !link.online || link.state.turn !== null);
  const unsubscribe = link.subscribe((_, resumed) => resumed && checkForUpdate());
  return () => {
    release();
    unsubscribe();
  };
}
