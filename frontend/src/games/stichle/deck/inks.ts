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

function inFoil(kind: Kind, tint: string, cut: string, gold: string): Inks {
  return { ink: MARKS[kind].ink, tint, cut, gold, shine: '#fffbe6' };
}

export const INKS: Record<Kind, Inks> = {
  fire: onPaper('fire', '#e8b2aa', '#d23a50'),
  water: onPaper('water', '#b2c2d6', '#3a86e6'),
  earth: onPaper('earth', '#b0c4a2', '#1f6526'),
  air: onPaper('air', '#e3cb84', '#a67f0a', '#fdf2cb'),
  jester: onPaper('jester', '#d5aec0', '#bd4aa0', '#f7e6e4'),
  wizard: { ink: '#dfb24f', tint: '#4b4785', cut: '#1b1c56', gold: '#fff3c9', shine: '#fffbe6' },
  dragon: inFoil('dragon', '#8a2a22', '#480c12', '#ffe9a3'),
  fairy: inFoil('fairy', '#27706d', '#09353a', '#fff0b8'),
  thief: inFoil('thief', '#44475a', '#16171e', '#f0c85e'),
  shapeshifter: inFoil('shapeshifter', '#723d86', '#34124a', '#ffdf8e'),
};

/** The darkest tone of the foil on those figures that are cut from it. */
export const FOILS: Partial<Record<Kind, string>> = {
  wizard: '#c8952f',
  dragon: '#ee8a33',
  fairy: '#8fdcc2',
  thief: '#a9aec4',
  shapeshifter: '#dc9fdb',
};

/** The high-contrast deck: the whole card in one colour, and black or white on it. */
export const BOLD: Record<Kind, { ground: string; ink: string }> = {
  fire: { ground: '#d93a00', ink: '#fff' },
  water: { ground: '#8fd0ff', ink: '#000' },
  earth: { ground: '#05301a', ink: '#fff' },
  air: { ground: '#ffd91a', ink: '#000' },
  wizard: { ground: '#3a1fc8', ink: '#fff' },
  jester: { ground: '#fff', ink: '#000' },
  dragon: { ground: '#000', ink: '#ffb65c' },
  fairy: { ground: '#000', ink: '#9ff0d3' },
  thief: { ground: '#000', ink: '#fff' },
  shapeshifter: { ground: '#000', ink: '#f5c6ee' },
};
