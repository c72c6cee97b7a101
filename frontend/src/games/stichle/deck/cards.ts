export const ELEMENTS = ['fire', 'water', 'earth', 'air'] as const;

export type Element = (typeof ELEMENTS)[number];
export type Kind = Element | 'wizard' | 'jester';

/** `fire-7` is the kind `fire` and the number 7. Wizards and Jesters count from 1 to 4. */
export function parseCard(id: string): { kind: Kind; number: number } {
  const [kind, number] = id.split('-');
  return { kind: kind as Kind, number: Number(number) };
}

export function isElement(kind: Kind): kind is Element {
  return kind !== 'wizard' && kind !== 'jester';
}

/** The cards of one kind, from low to high. */
export function cardsOf(kind: Kind): string[] {
  return Array.from({ length: isElement(kind) ? 13 : 4 }, (_, index) => `${kind}-${index + 1}`);
}
