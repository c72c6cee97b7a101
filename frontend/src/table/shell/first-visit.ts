import { read, write } from '../../lib/storage';
import type { TableState } from '../../net/link';

const key = ({ table }: TableState) => `guide.${table.game}`;

/** Someone who comes back to their seat in a match has no time to read, unless alone. */
export function needsWelcome(state: TableState, alone: boolean): boolean {
  const busy = !alone && state.table.phase !== 'lobby' && state.you !== null;
  return !busy && read(key(state)) !== true;
}

export function noteWelcomed(state: TableState): void {
  write(key(state), true);
}
