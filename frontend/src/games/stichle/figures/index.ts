import * as air from './air/index.ts';
import * as earth from './earth/index.ts';
import * as fire from './fire/index.ts';
import type { Figure } from './kit/figure.ts';
import * as water from './water/index.ts';

/** By card. Wizards and Jesters 1 to 4 are those of fire, water, earth and air. */
export const FIGURES: Record<string, Figure> = Object.fromEntries(
  Object.entries({ fire, water, earth, air }).flatMap(([element, set], index) => [
    ...set.people.map((person, rank) => [`${element}-${rank + 1}`, person]),
    [`wizard-${index + 1}`, set.wizard],
    [`jester-${index + 1}`, set.jester],
  ]),
);
