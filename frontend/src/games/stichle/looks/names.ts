import { texts } from '../../../lib/language.svelte';
import type { Looks, Part, Reward } from './looks.svelte';

const names = texts({
  en: {
    figures: 'Figures',
    classic: 'Classic',
    contrast: 'High contrast',
    lattice: 'Four Elements',
    crown: 'Royal Red',
    motley: 'Motley',
    tide: 'Still Waters',
    harvest: 'Wheat Wreath',
    swallows: 'Swallows',
    moon: 'Midnight',
    rose: 'Rose Window',
    eye: 'Golden Eye',
    baize: 'Card table',
    tapestry: 'Tapestry',
    vellum: 'Vellum',
    slate: 'Slate',
    plain: 'Plain edges',
    gilded: 'Gilded edges',
    back: (name: string) => `Back: ${name}`,
    table: (name: string) => `Table: ${name}`,
  },
  de: {
    figures: 'Figuren',
    classic: 'Klassisch',
    contrast: 'Kontrast',
    lattice: 'Vier Elemente',
    crown: 'Königsrot',
    motley: 'Narrenkleid',
    tide: 'Stille Wasser',
    harvest: 'Ährenkranz',
    swallows: 'Schwalben',
    moon: 'Mitternacht',
    rose: 'Fensterrose',
    eye: 'Goldenes Auge',
    baize: 'Spieltisch',
    tapestry: 'Wandteppich',
    vellum: 'Pergament',
    slate: 'Schiefer',
    plain: 'Schlicht',
    gilded: 'Goldschnitt',
    back: (name) => `Rückseite: ${name}`,
    table: (name) => `Tisch: ${name}`,
  },
});

export function lookName(look: Looks[Part]): string {
  return typeof look === 'string' ? names[look] : look ? names.gilded : names.plain;
}

/** Such as "Table: Slate", in the current language. */
export function rewardName({ part, value }: Reward): string {
  return part === 'back' || part === 'table' ? names[part](names[value]) : names.gilded;
}
