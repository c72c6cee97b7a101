import { texts } from '../../../lib/language.svelte';
import type { GameToday } from '../../../table/core/game';
import Round from './Round.svelte';

export const today: GameToday = {
  Round,
  texts: texts({
    en: {
      about: 'Thirteen rounds, and everyone gets the same dice.',
      same: 'Everyone had the same dice to choose from.',
    },
    de: {
      about: 'Dreizehn Runden, und alle bekommen dieselben Würfel.',
      same: 'Alle hatten dieselben Würfel zur Wahl.',
    },
  }),
};
