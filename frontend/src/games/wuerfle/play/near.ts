// Whose totals a phone shows when not all of them fit.
import { bestFirst } from '../../../lib/places';

/**
 * At most `room` seats. All stay in their order if they fit. Otherwise they go by place, and are
 * the reader, those just ahead and behind, the seat on turn, the leader, and the next nearest.
 */
export function near(
  totals: number[],
  you: number | null,
  onTurn: number | null,
  room: number,
): number[] {
  if (totals.length <= room) return [...totals.keys()];
  const order = bestFirst(totals);
  const own = you === null ? 0 : order.indexOf(you);
  const nearest = [...order.keys()]
    .sort((a, b) => Math.abs(a - own) - Math.abs(b - own))
    .map((index) => order[index]);
  const wanted = new Set([...nearest.slice(0, 3), onTurn ?? order[0], order[0], ...nearest]);
  const chosen = [...wanted].slice(0, room);
  return order.filter((seat) => chosen.includes(seat));
}
