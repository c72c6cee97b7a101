import type { Figure } from '../kit/figure.ts';
import { alchemist } from './alchemist.ts';
import { baker } from './baker.ts';
import { cook } from './cook.ts';
import { duchess } from './duchess.ts';
import { gatherer } from './gatherer.ts';
import { glassblower } from './glassblower.ts';
import { gunner } from './gunner.ts';
import { king } from './king.ts';
import { matchGirl } from './matchGirl.ts';
import { slayer } from './slayer.ts';
import { smith } from './smith.ts';
import { sweep } from './sweep.ts';
import { watchman } from './watchman.ts';

export { jester } from './jester.ts';
export { wizard } from './wizard.ts';

export const people: Figure[] = [
  matchGirl,
  gatherer,
  sweep,
  watchman,
  cook,
  baker,
  smith,
  glassblower,
  gunner,
  alchemist,
  slayer,
  duchess,
  king,
];
