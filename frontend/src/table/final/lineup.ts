import type { TableState } from '../../net/link';
import type { PersonView, SeatView, TableView } from '../../wire.gen';

export interface Lineup {
  playing: PersonView[];
  /** How many new bots a start would add, to fill the table. */
  bots: number;
  /** They are here and want to play, but the seats are taken. */
  waiting: PersonView[];
  resting: PersonView[];
}

/** Those whom a start would leave out. The `recent` ones have not been gone for long. */
export function notHere(table: TableView): { all: SeatView[]; recent: SeatView[] } {
  const all = table.seats.filter(({ id }) => table.lineup?.not_here.includes(id));
  return { all, recent: all.filter((seat) => !seat.absent) };
}

/** Whether this device's person gets a seat in the next match, or waits for one. */
export function isIn({ me, table: { lineup } }: TableState): boolean {
  return !!lineup && me !== null && [...lineup.seats, ...lineup.no_seat].includes(me);
}

/** What a start at this moment would do with everyone. */
export function nextLineup(table: TableView): Lineup {
  const everyone = [...table.seats, ...table.watchers];
  // A match in the page has no line-up but its seats.
  const ids = table.lineup?.seats ?? table.seats.map(({ id }) => id);
  const playing = ids.flatMap((id) => everyone.filter((person) => person.id === id));
  const others = [...table.seats.filter((seat) => !seat.bot), ...table.watchers].filter(
    (person) => !playing.includes(person),
  );
  const waiting = others.filter(({ id }) => table.lineup?.no_seat.includes(id));
  return {
    playing,
    bots: playing.length && (table.lineup?.bots ?? 0),
    waiting,
    resting: others.filter((person) => !waiting.includes(person)),
  };
}
