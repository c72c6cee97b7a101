// Where each seat's card lies in a trick: towards its seat, and beside the others.
import { ASPECT, type Placement, type Size } from './placement';

/** By seats: ways to lay them out, in columns and rows from the middle, clockwise from the bottom. */
// prettier-ignore
const FORMATIONS: Record<number, number[][][]> = {
  3: [[[0, 0.5], [-0.5, -0.5], [0.5, -0.5]], [[0, 0.1], [-1, -0.1], [1, -0.1]]],
  4: [[[0, 0.5], [-1, 0], [0, -0.5], [1, 0]], [[0, 1], [-0.5, 0], [0, -1], [0.5, 0]]],
  5: [
    [[0, 0.5], [-1, 0.5], [-0.5, -0.5], [0.5, -0.5], [1, 0.5]],
    [[0, 1], [-0.5, 0], [-0.5, -1], [0.5, -1], [0.5, 0]],
  ],
  6: [[[0, 0.5], [-1, 0.5], [-1, -0.5], [0, -0.5], [1, -0.5], [1, 0.5]]],
};
/** From one card's middle to the next one's, in card widths. Rows leave room for a name. */
const COLUMN = { least: 1.1, most: 2.3 };
const ROW = { apart: ASPECT + 0.16, shingled: 0.8 };
/** In pixels. Rather than get narrower than this, a row covers the feet of the one above. */
const LEGIBLE = 46;
const WIDEST = 190;
/** Cards never land quite straight. */
const TURNS = [-2, 2, -1, 2, -2, 1];

const clamp = (least: number, value: number, most: number): number =>
  Math.max(least, Math.min(value, most));

function fitted(formation: number[][], area: Size): Placement[] {
  const [columns, rows] = [0, 1].map((axis) => 2 * Math.max(...formation.map((at) => at[axis])));
  const across = Math.min(WIDEST, area.width / (columns * COLUMN.least + 1.06));
  const down = (row: number) => area.height / (rows * row + ROW.apart);
  const shingled = Math.min(LEGIBLE, down(ROW.shingled));
  const width = Math.min(across, Math.max(down(ROW.apart), shingled));
  const column = clamp(COLUMN.least, (area.width / width - 1.06) / columns, COLUMN.most);
  const row = clamp(ROW.shingled, (area.height / width - ROW.apart) / rows, ROW.apart + 0.1);
  return formation.map(([x, y], place) => ({
    x: area.width / 2 + x * column * width,
    y: area.height / 2 + (y * row - 0.05) * width,
    width,
    angle: TURNS[place],
  }));
}

/** A place for each seat, with the largest cards that fit. `bottom` is nearest to the viewer. */
export function spread(seats: number, bottom: number, area: Size): Placement[] {
  const [places] = FORMATIONS[seats]
    .map((formation) => fitted(formation, area))
    .sort((one, other) => other[0].width - one[0].width);
  return places.map((_, seat) => places[(seat - bottom + seats) % seats]);
}
