import { texts } from '../../../lib/language.svelte';
import { isElement, parseCard, type Element } from './cards';

const t = texts({
  en: {
    fire: 'Fire',
    water: 'Water',
    earth: 'Earth',
    air: 'Air',
    wizard: 'Wizard',
    jester: 'Jester',
  },
  de: {
    fire: 'Feuer',
    water: 'Wasser',
    earth: 'Erde',
    air: 'Luft',
    wizard: 'Zauberer',
    jester: 'Narr',
  },
});

export function elementName(element: Element): string {
  return t[element];
}

/** "Fire 7", "Wizard" or "Jester", in the current language. */
export function cardName(id: string): string {
  const { kind, number } = parseCard(id);
  return isElement(kind) ? `${t[kind]} ${number}` : t[kind];
}
