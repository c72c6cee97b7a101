import { lazy } from '../../ui/lazy/lazy';
import { texts } from '../../lib/language.svelte';
import type { GameEntry } from '../../table/core/game';

const t = texts({
  en: {
    tagline: 'Call your tricks, then take exactly that many.',
    remedies: { groups: 'play in groups' },
  },
  de: {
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
  get remedies() {
    return t.remedies;
  },
  Emblem: lazy(() => import('./Emblem.svelte')),
  load: () => import('./screens'),
  loadRecord: async () => (await import('./record')).record,
};

export default stichle;
