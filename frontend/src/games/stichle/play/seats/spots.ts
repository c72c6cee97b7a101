// Where the seats are. Play goes clockwise, from the seat at the bottom.

/** From 0 to 1, across and down the room that the seats have. */
export interface Spot {
  x: number;
  y: number;
}

const BOTTOM = [0.5, 1];
/** The other seats, by their number. They hug the edges, to leave a phone's middle to the trick. */
// prettier-ignore
const ALONG_THE_EDGES: Record<number, number[][]> = {
  2: [[0.04, 0.04], [0.96, 0.04]],
  3: [[0, 0.42], [0.5, 0], [1, 0.42]],
  4: [[0, 1], [0.12, 0], [0.88, 0], [1, 1]],
  5: [[0, 1], [0, 0.03], [0.5, 0], [1, 0.03], [1, 1]],
};

function placesFrom(bottom: number, seats: number): number[] {
  return Array.from({ length: seats }, (_, seat) => (seat - bottom + seats) % seats);
}

export function alongTheEdges(seats: number, bottom: number): Spot[] {
  const spots = [BOTTOM, ...ALONG_THE_EDGES[seats - 1]];
  return placesFrom(bottom, seats).map((place) => ({ x: spots[place][0], y: spots[place][1] }));
}

export function roundAnOval(seats: number, bottom: number): Spot[] {
  return placesFrom(bottom, seats).map((place) => {
    const angle = (2 * Math.PI * place) / seats;
    return { x: (1 - Math.sin(angle)) / 2, y: (1 + Math.cos(angle)) / 2 };
  });
}
