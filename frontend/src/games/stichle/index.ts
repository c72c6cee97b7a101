import { texts } from '../../lib/language.svelte';
import type { GameEntry } from '../game';
import Emblem from './Emblem.svelte';

const t = texts({
  en: { tagline: 'Call your tricks, then take exactly that many.' },
  de: { tagline: 'Stiche ansagen und genau so viele machen.' },
});

const stichle: GameEntry = {
  title: 'Stichle',
  get tagline() {
    return t.tagline;
  },
  Emblem,
  load: () => import('./screens'),
};

export default stichle;
