import type { TableState } from '../../net/link';
import { seatInUse } from '../core/roles';

/** Why the server would refuse to merge these two just now, if it would. */
export function mergeObstacle(state: TableState, ...pair: [string, string]) {
  const { phase, seats } = state.table;
  if (phase === 'playing' && pair.every((id) => seats.some((seat) => seat.id === id)))
    return 'bothPlaying';
  return pair.some((id) => seatInUse(state, id)) ? 'seatInUse' : null;
}
