import { texts } from '../../../lib/language.svelte';
import { isElement, isSpecial, parseCard, type Element, type Guise } from './cards';

const t = texts({
  en: {
    fire: 'Fire',
    water: 'Water',
    earth: 'Earth',
    air: 'Air',
    wizard: 'Wizard',
    jester: 'Jester',
    dragon: 'Dragon',
    fairy: 'Fairy',
    thief: 'Thief',
    shapeshifter: 'Shapeshifter',
    back: 'Your hidden card',
    as: (card: string, guise: string) => `${card} as ${guise}`,
  },
  de: {
    fire: 'Feuer',
    water: 'Wasser',
    earth: 'Erde',
    air: 'Luft',
    wizard: 'Zauberer',
    jester: 'Narr',
    dragon: 'Drache',
    fairy: 'Fee',
    thief: 'Langfinger',
    shapeshifter: 'Gestaltwandler',
    back: 'Deine verdeckte Karte',
    as: (card, guise) => `${card} als ${guise}`,
  },
});

const rules = texts({
  en: {
    dragon: 'Like a Wizard, but it beats every Wizard.',
    fairy: 'Like a Jester, but she takes any trick that holds the Dragon.',
    thief: 'Like a Jester, and the trick counts for nobody.',
    shapeshifter: 'A Wizard or a Jester: you say which as you play it.',
  },
  de: {
    dragon: 'Wie ein Zauberer, aber er schlägt jeden Zauberer.',
    fairy: 'Wie ein Narr, aber sie macht jeden Stich, in dem der Drache liegt.',
    thief: 'Wie ein Narr, und der Stich zählt für niemanden.',
    shapeshifter: 'Zauberer oder Narr: Das sagst du beim Ausspielen.',
  },
});

/** What a special card does, in one line. */
export function ruleOf(card: string): string | undefined {
  return isSpecial(card) ? rules[card] : undefined;
}

export function elementName(element: Element): string {
  return t[element];
}

/** "Fire 7", "Wizard" or "Shapeshifter as Jester", in the current language. */
export function cardName(id: string, guise?: Guise | null): string {
  if (guise) return t.as(cardName(id), t[guise]);
  const { kind, number } = parseCard(id);
  return isElement(kind) ? `${t[kind]} ${number}` : t[kind];
}

/** What stands in a card's corner: its number, or its name's first letter. */
export function indexOf(id: string): string {
  const { kind, number } = parseCard(id);
  return isElement(kind) ? String(number) : t[kind][0];
}
