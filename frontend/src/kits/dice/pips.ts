// prettier-ignore
const PIPS: [number, number][][] = [
  [[0, 0]],
  [[-1, 1], [1, -1]],
  [[-1, 1], [0, 0], [1, -1]],
  [[-1, -1], [-1, 1], [1, -1], [1, 1]],
  [[-1, -1], [-1, 1], [0, 0], [1, -1], [1, 1]],
  [[-1, -1], [-1, 0], [-1, 1], [1, -1], [1, 0], [1, 1]],
];

/** Where a face has its pips, on a grid from -1 to 1. Anything but 1 to 6 has none. */
export function pipsOf(face: number): [number, number][] {
  return PIPS[face - 1] ?? [];
}
