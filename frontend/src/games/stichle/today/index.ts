import { texts } from '../../../lib/language.svelte';
import type { GameToday } from '../../../table/core/game';
import Round from './Round.svelte';

export const today: GameToday = {
  Round,
  texts: texts({
    en: {
      about: 'Four deals against three masters, and everyone gets the same cards.',
      same: 'Everyone held the same cards.',
    },
    de: {
      about: 'Vier Runden gegen drei Meister, und alle bekommen dieselben Karten.',
      same: 'Alle hatten dieselben Karten.',
    },
  }),
};
