// Paths for a card of 100 by 140, around its middle at the origin.
import { turned } from '../../../kits/cards/placement';

function at(radius: number, degrees: number): string {
  const { x, y } = turned({ x: 0, y: -radius }, degrees);
  return `${x.toFixed(2)} ${y.toFixed(2)}`;
}

function ring(count: number, part: (degrees: number, index: number) => string): string {
  return Array.from({ length: count }, (_, index) => part((index * 360) / count, index)).join('');
}

/** Fine lines around the medallion, long and short in turn. */
export const RAYS = ring(
  48,
  (turn, index) => `M${at(27.5, turn)}L${at(index % 2 ? 30 : 32.5, turn)}`,
);

/** One bead on the medallion's rim for each point of a card's value. Stroke with round caps. */
export function beads(count: number): string {
  return ring(count, (turn) => `M${at(22.6, turn)}h0.01`);
}

/** A four-pointed sparkle. */
export function sparkle(x: number, y: number, r: number): string {
  return `M${x} ${y - r}Q${x} ${y} ${x + r} ${y}Q${x} ${y} ${x} ${y + r}Q${x} ${y} ${x - r} ${y}Q${x} ${y} ${x} ${y - r}Z`;
}

/** A sprig that grows from the medallion to the top rule. */
export const SPRIG =
  'M-.4-35V-54h.8V-35ZM0-62C3-58 2.5-55 0-52.5-2.5-55-3-58 0-62Z' +
  'M0-37C2-42 6-44.5 11-44 9-39.5 5-37.5 0-37ZM0-37C-2-42-6-44.5-11-44-9-39.5-5-37.5 0-37Z' +
  'M0-45.5C1-50 4-52.5 8-53 7-48.5 4-46.5 0-45.5ZM0-45.5C-1-50-4-52.5-8-53-7-48.5-4-46.5 0-45.5Z';
