import { lazy } from '../../ui/lazy/lazy';
import { texts } from '../../lib/language.svelte';
import type { GameEntry } from '../../table/core/game';
import { isWaiting } from './solo/waiting';

const t = texts({
  en: { tagline: 'Five dice, three throws, thirteen boxes.' },
  de: { tagline: 'Fünf Würfel, drei Würfe, dreizehn Felder.' },
});

const wuerfle: GameEntry = {
  title: 'Würfle',
  get tagline() {
    return t.tagline;
  },
  Emblem: lazy(() => import('./Emblem.svelte')),
  load: () => import('./screens'),
  loadRecord: async () => (await import('./record')).record,
  solo: { isWaiting, load: () => import('./solo/Solo.svelte') },
};

export default wuerfle;
