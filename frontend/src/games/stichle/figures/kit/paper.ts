// Scissors for the figures. A figure is pieces of paper laid on each other, first to last.
//
// The stage is 160 wide and 200 high, with y down and the ground at 190. A grown person is about
// 165 tall. The corner indices cover x < 36 above y = 52, and x > 132 above y = 28.

export type Point = readonly [x: number, y: number];
/** The element's ink, a paler sheet for what stands behind, a cut down to the card, or foil. */
export type Tone = 'ink' | 'tint' | 'cut' | 'gold';

export interface Piece {
  d: string;
  tone: Tone;
  /** Drawn as a line this wide, with round ends, and not filled. */
  width?: number;
  transform?: string;
}
export type Pieces = Piece | Pieces[];

export function flat(pieces: Pieces): Piece[] {
  return Array.isArray(pieces) ? pieces.flatMap(flat) : [pieces];
}

export const shape = (d: string, tone: Tone = 'ink'): Piece => ({ d, tone });
export const line = (d: string, width: number, tone: Tone = 'ink'): Piece => ({ d, tone, width });
/** A thin cut: a fold, a seam, a hem. */
export const slit = (d: string, width = 1.1): Piece => line(d, width, 'cut');

export function disc([x, y]: Point, r: number, tone: Tone = 'ink'): Piece {
  return shape(`M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`, tone);
}

/** Moves pieces that were drawn round the origin. `angle` is in degrees, clockwise. */
export function place(
  pieces: Pieces,
  [x, y]: Point,
  { angle = 0, scale = 1, flip = false } = {},
): Piece[] {
  const move = `translate(${x} ${y}) rotate(${round(angle)}) scale(${flip ? -scale : scale} ${scale})`;
  return flat(pieces).map((piece) => ({ ...piece, transform: `${move} ${piece.transform ?? ''}` }));
}

/** The pieces with a cut all round, so that they show in front of others of the same ink. */
export function inFront(pieces: Pieces, gap = 1): Piece[] {
  const all = flat(pieces);
  const edges = all.filter(({ tone }) => tone !== 'cut');
  return [
    ...edges.map((piece): Piece => ({
      ...piece,
      tone: 'cut',
      width: (piece.width ?? 0) + 2 * gap,
    })),
    ...all,
  ];
}

/** The same pieces from the paler sheet. */
export function behind(pieces: Pieces): Piece[] {
  return flat(pieces).map((piece) => (piece.tone === 'ink' ? { ...piece, tone: 'tint' } : piece));
}

export function between([ax, ay]: Point, [bx, by]: Point, share: number): Point {
  return [ax + (bx - ax) * share, ay + (by - ay) * share];
}

/** The direction from one point to another, in degrees clockwise from the right. */
export function heading([ax, ay]: Point, [bx, by]: Point): number {
  return (Math.atan2(by - ay, bx - ax) * 180) / Math.PI;
}

/** Copies of a motif, evenly from one point to another: lace, rivets, ermine. */
export function row(motif: Pieces, from: Point, to: Point, count: number): Piece[] {
  return Array.from({ length: count }, (_, n) =>
    place(motif, between(from, to, n / (count - 1)), { angle: heading(from, to) }),
  ).flat();
}

/** A smooth closed outline through the points. A point given twice in a row is a corner. */
export function curve(points: Point[]): string {
  const at = (n: number) => points[(n + points.length) % points.length];
  const handle = (from: Point, back: Point, towards: Point): Point => {
    const span = distance(back, from) + distance(from, towards);
    const share = span && distance(from, towards) / span / 3;
    return [from[0] + (towards[0] - back[0]) * share, from[1] + (towards[1] - back[1]) * share];
  };
  const parts = points.map((from, n) => {
    const to = at(n + 1);
    return `C${[handle(from, at(n - 1), to), handle(to, at(n + 2), from), to].flat().map(round).join(' ')}`;
  });
  return `M${points[0].map(round).join(' ')}${parts.join('')}Z`;
}

/** A point on a spine, and how far the paper reaches to the left and right of travel there. */
export type Rib = readonly [at: Point, left: number, right?: number];

/** A strip of changing width along a spine: a limb, a ribbon, a flame, a tail. */
export function strip(ribs: Rib[], tone: Tone = 'ink'): Piece {
  const sides = ribs.map(([[x, y], left, right = left], n): [Point, Point] => {
    const [[ax, ay], [bx, by]] = [ribs[n - 1]?.[0] ?? [x, y], ribs[n + 1]?.[0] ?? [x, y]];
    const length = Math.hypot(bx - ax, by - ay);
    const [nx, ny] = [(by - ay) / length, (ax - bx) / length];
    return [
      [x + nx * left, y + ny * left],
      [x - nx * right, y - ny * right],
    ];
  });
  const cornered = (side: Point[]) => [side[0], ...side, side[side.length - 1]];
  const [left, right] = [0, 1].map((side) => cornered(sides.map((pair) => pair[side])));
  return shape(curve([...left, ...right.reverse()]), tone);
}

const distance = (a: Point, b: Point): number => Math.hypot(b[0] - a[0], b[1] - a[1]);
const round = (value: number): number => Math.round(value * 10) / 10;
