import { ELEMENTS, isElement, parseCard, type Element, type Kind } from './cards';

export const ORDERS = ['element', 'strength'] as const;
export type Order = (typeof ORDERS)[number];

const HIGH: Kind[] = ['dragon', 'wizard', 'shapeshifter'];
const LOW: Kind[] = ['jester', 'fairy', 'thief'];

/**
 * By element: trump, the other elements, each from high to low, then the cards without one.
 * By strength: what counts as a Wizard, trump, all other numbers as one row, then the rest.
 */
export function sortHand(
  cards: readonly string[],
  trump: Element | null,
  order: Order = 'element',
): string[] {
  const kinds = [trump, ...ELEMENTS, ...HIGH, ...LOW];
  const tier = (kind: Kind) =>
    HIGH.includes(kind) ? 0 : kind === trump ? 1 : isElement(kind) ? 2 : 3;
  return [...cards].sort((left, right) => {
    const [a, b] = [parseCard(left), parseCard(right)];
    const [byKind, byNumber] = [kinds.indexOf(a.kind) - kinds.indexOf(b.kind), b.number - a.number];
    if (order === 'element') return byKind || byNumber;
    return tier(a.kind) - tier(b.kind) || (isElement(a.kind) && byNumber) || byKind || byNumber;
  });
}
