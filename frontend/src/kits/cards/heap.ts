// Where each seat's card lies in a pile, so that it keeps a corner free whatever lands on it.
import { ASPECT, covers, INDEX, pointOn, turned, type Placement, type Size } from './placement';

/** Seats evenly around a table, clockwise, with `bottom` nearest to the viewer. */
export function around(seats: number, bottom = 0): number[] {
  return Array.from({ length: seats }, (_, seat) => (540 + ((seat - bottom) * 360) / seats) % 360);
}

const CORNERS = [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x, y })));
/** How far from the middle a card may be nudged, in card widths. */
const NUDGES = Array.from({ length: 24 }, (_, step) => 0.3 + step * 0.08);
/** Cards never land quite straight. */
const TURNS = [-3, 4, -2, 3, -4, 2];

/** Whether one of a card's four indices is clear of all the other cards. */
export function readable(card: Placement, others: Placement[]): boolean {
  return CORNERS.some((corner) =>
    [0, INDEX.width].every((x) =>
      [0, INDEX.height].every((y) => {
        const point = pointOn(card, { x: corner.x * (0.5 - x), y: corner.y * (ASPECT / 2 - y) });
        return !others.some((other) => covers(other, point));
      }),
    ),
  );
}

function nudged(directions: number[], across: number, along: number): Placement[] {
  return directions.map((direction, seat) => {
    const { x, y } = turned({ x: 0, y: -1 }, direction);
    return { x: x * across, y: y * along, width: 1, angle: TURNS[seat % TURNS.length] };
  });
}

/** Scales cards of width 1 to fill the area, in its middle. */
function fitted(cards: Placement[], area: Size, widest: number): Placement[] {
  const [xs, ys] = [cards.map(({ x }) => x), cards.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  const width = Math.min(
    widest,
    area.width / (right - left + 1.15),
    area.height / (bottom - top + ASPECT + 0.12),
  );
  return cards.map(({ x, y, angle }) => ({
    x: area.width / 2 + (x - (left + right) / 2) * width,
    y: area.height / 2 + (y - (top + bottom) / 2) * width,
    width,
    angle,
  }));
}

/** A place for each seat: the largest cards that stay readable, and of those the tightest pile. */
export function heap(directions: number[], area: Size): Placement[] {
  if (directions.length === 0) return [];
  const widest = Math.min(area.width * 0.42, area.height * 0.5);
  let best: { places: Placement[]; worth: number } | undefined;
  for (const across of NUDGES) {
    for (const along of NUDGES) {
      const cards = nudged(directions, across, along);
      const places = fitted(cards, area, widest);
      const worth = places[0].width * (1 - 0.1 * Math.hypot(across, along));
      if (best && worth <= best.worth) continue;
      const others = (card: Placement) => cards.filter((other) => other !== card);
      if (cards.every((card) => readable(card, others(card)))) best = { places, worth };
    }
  }
  return best?.places ?? fitted(nudged(directions, 1, 1), area, widest);
}
