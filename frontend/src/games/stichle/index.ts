import { later } from '../../app/later';
import { texts } from '../../lib/language.svelte';
import type { GameEntry } from '../game';

const t = texts({
  en: { tagline: 'Call your tricks, then take exactly that many.' },
  de: { tagline: 'Stiche ansagen und genau so viele machen.' },
});

const stichle: GameEntry = {
  title: 'Stichle',
  get tagline() {
    return t.tagline;
  },
  Emblem: later(() => import('./Emblem.svelte')),
  load: () => import('./screens'),
};

export default stichle;
