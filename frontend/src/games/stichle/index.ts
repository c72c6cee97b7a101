import { lazy } from '../../ui/lazy/lazy';
import { texts } from '../../lib/language.svelte';
import type { GameEntry } from '../../table/core/game';

const t = texts({
  en: { tagline: 'Call your tricks, then take exactly that many.' },
  de: { tagline: 'Stiche ansagen und genau so viele machen.' },
});

const stichle: GameEntry = {
  title: 'Stichle',
  get tagline() {
    return t.tagline;
  },
  Emblem: lazy(() => import('./Emblem.svelte')),
  load: () => import('./screens'),
  loadRecord: async () => (await import('./record')).record,
};

export default stichle;
