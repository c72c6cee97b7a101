import type { SeatView, WatcherView } from '../../../wire.gen';
import type { TableState } from '../../../net/link';

export type Person = SeatView | WatcherView;

/** Everyone at the table but the bots, the seated first. */
export function people({ table }: TableState): Person[] {
  return [...table.seats.filter((seat) => !seat.bot), ...table.watchers];
}

export function person(state: TableState, id: string | null): Person | undefined {
  return people(state).find((each) => each.id === id);
}

/** The seats that this device could ask for: the bots', if it watches a running match by name. */
export function botsOnOffer({ table, me, you }: TableState): SeatView[] {
  const late = table.phase === 'playing' && me !== null && you === null;
  return late ? table.seats.filter((seat) => seat.bot) : [];
}
