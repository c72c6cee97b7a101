import { later } from '../../app/later';
import { texts } from '../../lib/language.svelte';
import type { GameEntry } from '../game';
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
  Emblem: later(() => import('./Emblem.svelte')),
  load: () => import('./screens'),
  solo: { isWaiting, load: () => import('./solo/Solo.svelte') },
};

export default wuerfle;
