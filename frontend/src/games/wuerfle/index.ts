import { texts } from '../../lib/language.svelte';
import type { GameEntry } from '../../table/core/game';
import Emblem from './Emblem.svelte';
import { differences, mode } from './describe';
import { isWaiting } from './solo/waiting';

const t = texts({
  en: {
    resembles: 'like Yahtzee or Kniffel',
    tagline: 'Five dice, three throws, thirteen boxes.',
    remedies: { turns: 'play all at once', games: 'play one game' },
  },
  de: {
    resembles: 'wie Kniffel oder Yahtzee',
    tagline: 'Fünf Würfel, drei Würfe, dreizehn Felder.',
    remedies: { turns: 'alle zugleich spielen', games: 'nur ein Spiel' },
  },
});

const wuerfle: GameEntry = {
  title: 'Würfle',
  mostInTurn: 8,
  get tagline() {
    return t.tagline;
  },
  get resembles() {
    return t.resembles;
  },
  get remedies() {
    return t.remedies;
  },
  Emblem,
  mode,
  differences,
  load: () => import('./screens'),
  loadRecord: async () => (await import('./record')).record,
  solo: { isWaiting, load: () => import('./solo/Solo.svelte') },
};

export default wuerfle;
