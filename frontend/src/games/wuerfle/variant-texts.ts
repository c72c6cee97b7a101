import { texts } from '../../lib/language.svelte';
import type { Variant } from './types';

export const variantTexts = texts<Record<Variant, { label: string; hint: string }>>({
  en: {
    championship: {
      label: 'Championship',
      hint: 'Cross out any box at any time. Once your Würfle box holds 50, another five alike earns 50 extra in a box where it scores.',
    },
    basic: {
      label: 'Basic',
      hint: 'Cross out only when the dice score nowhere. Once your Würfle box holds 50, another five alike earns 50 extra and any open box at its highest value.',
    },
    joker: {
      label: 'Joker',
      hint: 'Cross out any box at any time. Once your Würfle box is written, five alike go in their own upper box or, if that is taken, count in full in a lower one. With 50 there, they earn 100 extra.',
    },
  },
  de: {
    championship: {
      label: 'Meisterschaft',
      hint: 'Streichen darfst du jederzeit. Stehen bei Würfle schon 50, bringen weitere fünf Gleiche 50 extra, wenn du sie in ein passendes Feld schreibst.',
    },
    basic: {
      label: 'Grundregeln',
      hint: 'Streichen darfst du nur, wenn die Würfel nirgends passen. Stehen bei Würfle schon 50, bringen weitere fünf Gleiche 50 extra und ein freies Feld mit Höchstwert.',
    },
    joker: {
      label: 'Joker',
      hint: 'Streichen darfst du jederzeit. Ist Würfle schon eingetragen, gehören fünf Gleiche in ihr Feld oben; ist das besetzt, zählen sie unten voll. Stehen bei Würfle 50, gibt es 100 extra.',
    },
  },
});
