/** A card's height over its width. */
export const ASPECT = 7 / 5;

export interface Point {
  x: number;
  y: number;
}

/** A card's middle and width in pixels, and its turn in degrees clockwise. */
export interface Placement extends Point {
  width: number;
  angle: number;
}

export interface Size {
  width: number;
  height: number;
}

export function turned({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** A point of a card, given in card widths from its middle. */
export function pointOn(card: Placement, offset: Point): Point {
  const { x, y } = turned(offset, card.angle);
  return { x: card.x + x * card.width, y: card.y + y * card.width };
}

export function covers(card: Placement, point: Point): boolean {
  const { x, y } = turned({ x: point.x - card.x, y: point.y - card.y }, -card.angle);
  return Math.abs(x) <= card.width / 2 && Math.abs(y) <= (card.width * ASPECT) / 2;
}

/** The room that a deck's index may take in each of a card's four corners, in card widths. */
export const INDEX: Size = { width: 0.31, height: 0.52 };
