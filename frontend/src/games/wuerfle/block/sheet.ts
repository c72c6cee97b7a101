// Which columns of whose blocks share one sheet.
import type { WuerfleView } from '../../../wire.gen';

/** More than these can't be read across a room. */
const MOST_COLUMNS = 12;

export interface Slot {
  seat: number;
  column: number;
}

/** All if they fit; else the game being played; else, with every column open, the block in use. */
export function slots(match: Pick<WuerfleView, 'blocks' | 'seat' | 'column'>): Slot[] {
  const all = match.blocks.flatMap(({ columns }, seat) =>
    columns.map((_, column) => ({ seat, column })),
  );
  if (all.length <= MOST_COLUMNS) return all;
  if (match.column !== null) return all.filter(({ column }) => column === match.column);
  return all.filter(({ seat }) => seat === (match.seat ?? 0));
}

/** For a player's wide screen. With all columns open and too many to show, those of `picked`. */
export function slotsBeside(
  match: Parameters<typeof slots>[0],
  you: number | null,
  picked: number,
): Slot[] {
  const shown = slots({ ...match, seat: picked });
  // Among many, one's own comes first, so that it needs no scrolling.
  const first = (slot: Slot) => Number(slot.seat === you);
  return shown.length > MOST_COLUMNS ? shown.sort((a, b) => first(b) - first(a)) : shown;
}
