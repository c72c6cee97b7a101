// What each kind of card is printed on, and with.
import type { Tone } from '../figures/kit/paper';
import type { Kind } from './cards';
import { MARKS } from './marks';

/** A colour for each tone of a figure. `cut` is the card's own paper. */
export interface Inks extends Record<Tone, string> {
  /** An index's foil where the light strikes it: at least 3:1 against the paper. */
  shine: string;
}

function onPaper(kind: Kind, tint: string, shine: string, cut = '#f9f2e1'): Inks {
  return { ink: MARKS[kind].ink, tint, cut, gold: '#d9a520', shine };
}

export const INKS: Record<Kind, Inks> = {
  fire: onPaper('fire', '#e6b5a3', '#ec5330'),
  water: onPaper('water', '#b2c2d6', '#3a86e6'),
  earth: onPaper('earth', '#b8c9a8', '#449a42'),
  air: onPaper('air', '#dec79a', '#b87d0a'),
  jester: onPaper('jester', '#d5aec0', '#bd4aa0', '#f7e6e4'),
  wizard: { ink: '#dfb24f', tint: '#4b4785', cut: '#1b1c56', gold: '#fff3c9', shine: '#fffbe6' },
};
