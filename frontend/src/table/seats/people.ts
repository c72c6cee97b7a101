import type { SeatView, WatcherView } from '../../wire.gen';
import type { TableState } from '../link';

export type Person = SeatView | WatcherView;

/** Everyone at the table but the bots, the seated first. */
export function people({ table }: TableState): Person[] {
  return [...table.seats.filter((seat) => !seat.bot), ...table.watchers];
}

export function person(state: TableState, id: string | null): Person | undefined {
  return people(state).find((each) => each.id === id);
}
