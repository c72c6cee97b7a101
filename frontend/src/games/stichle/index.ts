import { texts } from '../../lib/language.svelte';
import type { GameEntry } from '../../table/core/game';
import Emblem from './Emblem.svelte';
import { differences, mode } from './describe';

const t = texts({
  en: {
    resembles: 'like Wizard or Oh Hell',
    tagline: 'Call your tricks, then take exactly that many.',
    remedies: { groups: 'play in groups' },
  },
  de: {
    resembles: 'wie Wizard oder Oh Hell',
    tagline: 'Stiche ansagen und genau so viele machen.',
    remedies: { groups: 'in Gruppen spielen' },
  },
});

const stichle: GameEntry = {
  title: 'Stichle',
  mostInTurn: 6,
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
  hasLesson: true,
  mode,
  differences,
  load: () => import('./screens'),
  loadRecord: async () => (await import('./record')).record,
};

export default stichle;
