import * as air from './air/index.ts';
import * as earth from './earth/index.ts';
import * as fire from './fire/index.ts';
import type { Figure } from './kit/figure.ts';
import { dragon } from './special/dragon.ts';
import { fairy } from './special/fairy.ts';
import { shapeshifter } from './special/shapeshifter.ts';
import { thief } from './special/thief.ts';
import * as water from './water/index.ts';

/** Wizards and Jesters 1 to 4 are those of fire, water, earth and air. */
const SIXTY: Record<string, Figure> = Object.fromEntries(
  Object.entries({ fire, water, earth, air }).flatMap(([element, set], index) => [
    ...set.people.map((person, rank) => [`${element}-${rank + 1}`, person]),
    [`wizard-${index + 1}`, set.wizard],
    [`jester-${index + 1}`, set.jester],
  ]),
);

/** By card. */
export const FIGURES: Record<string, Figure> = { ...SIXTY, dragon, fairy, thief, shapeshifter };
