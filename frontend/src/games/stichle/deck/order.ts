import { ELEMENTS, parseCard, type Element, type Kind } from './cards';

/** Trump first, then the other elements, each from high to low; then Wizards, then Jesters. */
export function sortHand(cards: readonly string[], trump: Element | null): string[] {
  const kinds: (Kind | null)[] = [trump, ...ELEMENTS, 'wizard', 'jester'];
  return [...cards].sort((left, right) => {
    const [a, b] = [parseCard(left), parseCard(right)];
    return kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || b.number - a.number;
  });
}
