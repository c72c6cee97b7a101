// How a player's screen is shared out. It reckons in letters, so that a large font and a zoomed page
// are both just a small window. What the reckoning misses is not cut off: the screen then scrolls.
import { ASPECT } from '../../../../kits/cards/placement';

/** The play screen's size and the browser's font size, in pixels. */
export interface Room {
  width: number;
  height: number;
  rem: number;
}

export interface Needs {
  seats: number;
  /** How many bids are on offer, if any. */
  bids: number;
  /** A line above the bids explains the forbidden one. */
  explained: boolean;
  /** The others' cards are what this player bids on, and the hand is only a card's back. */
  foreheads?: boolean;
}

export interface Arrangement {
  /** The font size on the table, in pixels. */
  unit: number;
  /** The pad lies beside the table. */
  wide: boolean;
  /** The table is to the left, and this player's things are to the right. */
  sideways: boolean;
  /** No two things fit side by side. */
  narrow: boolean;
  /** Sideways, the bids don't fit between the prompt and the hand, and go to the table. */
  bulky: boolean;
  /** The others' place cards are slim and listed, for want of room round the table. */
  listed: boolean;
  /** Bids in a row. */
  abreast: number;
  /** In pixels. */
  bidHeight: number;
  handHeight: number;
}

/** Heights in `unit`. */
const BAR = 4.75;
const OWN = 5.25;
const EXPLANATION = 2.25;
const SEAT_ROW = 4.4;
const SLIM_ROW = 2.3;
/** The width in `unit` that a slim place card needs for a name. */
const LEAST_COLUMN = 6;
/** In pixels. */
const GAP = 4;

const clamp = (least: number, value: number, most: number): number =>
  Math.max(least, Math.min(value, most));

export function arrange({ width, height, rem }: Room, needs: Needs): Arrangement {
  const low = height < 29.75 * rem;
  const wide = !low && width >= 56.25 * rem;
  const sideways = low && width >= 480 && width > 1.6 * height;
  const unit = width >= 43.75 * rem && height >= 44.75 * rem ? 1.25 * rem : rem;
  const column = sideways ? width / 2 : width;
  const narrow = column < (sideways ? 17.5 : 19.5) * rem;

  const fitting = Math.floor((column - 3 * GAP) / (Math.max(34, 1.9 * rem) + GAP));
  const rows = Math.ceil(needs.bids / clamp(1, fitting, column >= 700 ? 11 : 7));
  const bidHeight = Math.max(1.75 * rem, height <= 556 ? 35 : clamp(40, 0.063 * height, 52));
  const fanHeight = sideways ? clamp(100, 0.37 * height, 200) : clamp(130, 0.275 * height, 200);
  const handHeight = needs.foreheads && !sideways ? 0.55 * fanHeight : fanHeight;
  const bids = rows * (bidHeight + GAP);
  const choice = bids + (needs.explained ? EXPLANATION * unit : 0);
  const own = OWN * unit + handHeight;

  const bulky = sideways && !narrow && rows > 0 && own + choice + 3 * GAP > height;
  const left = height - BAR * unit - (sideways ? (bulky ? bids : 0) : own + choice);
  const wanted = (needs.seats > 4 ? 2 : 1) * SEAT_ROW * unit;
  const listed = narrow || (rows > 0 && left < wanted);
  const abreast = rows && Math.ceil(needs.bids / rows);
  return { unit, wide, sideways, narrow, bulky, listed, abreast, bidHeight, handHeight };
}

/** The widths, in pixels, that show `count` cards largest in `room`, each above a slim place card. */
export function foreheadGrid(room: Room, count: number): { column: number; card: number } {
  const [one, two] = [1, 2].map((rows) => {
    const column = Math.floor(Math.min(room.width / Math.ceil(count / rows), 10 * room.rem));
    const card = Math.min(column - 3 * GAP, (room.height / rows - SLIM_ROW * room.rem) / ASPECT);
    return { column, card: Math.max(0, card) };
  });
  return one.card >= two.card && one.column >= LEAST_COLUMN * room.rem ? one : two;
}
