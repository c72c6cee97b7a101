export const ELEMENTS = ['fire', 'water', 'earth', 'air'] as const;
export const SPECIALS = ['dragon', 'fairy', 'thief', 'shapeshifter'] as const;
export const GUISES = ['wizard', 'jester'] as const;
/** A player's own card in the forehead round. */
export const BACK = 'back';

export type Element = (typeof ELEMENTS)[number];
export type Special = (typeof SPECIALS)[number];
export type Guise = (typeof GUISES)[number];
export type Kind = Element | Guise | Special;

/** `fire-7` is the kind `fire` and the number 7. Wizards and Jesters count from 1 to 4. */
export function parseCard(id: string): { kind: Kind; number: number } {
  const [kind, number = 0] = id.split('-');
  return { kind: kind as Kind, number: Number(number) };
}

export function isElement(kind: string): kind is Element {
  return ELEMENTS.includes(kind as Element);
}

export function isSpecial(card: string): card is Special {
  return SPECIALS.includes(card as Special);
}

/** The cards of one kind, from low to high. */
export function cardsOf(kind: Element | Guise): string[] {
  return Array.from({ length: isElement(kind) ? 13 : 4 }, (_, index) => `${kind}-${index + 1}`);
}
