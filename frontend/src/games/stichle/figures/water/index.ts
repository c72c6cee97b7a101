import type { Figure } from '../kit/figure.ts';
import { admiral } from './admiral.ts';
import { castaway } from './castaway.ts';
import { ferryman } from './ferryman.ts';
import { fisher } from './fisher.ts';
import { helmsman } from './helmsman.ts';
import { merchant } from './merchant.ts';
import { pearlDiver } from './pearlDiver.ts';
import { pirate } from './pirate.ts';
import { princess } from './princess.ts';
import { sailor } from './sailor.ts';
import { seaKing } from './seaKing.ts';
import { washerwoman } from './washerwoman.ts';
import { waterCarrier } from './waterCarrier.ts';

export { jester } from './jester.ts';
export { wizard } from './wizard.ts';

export const people: Figure[] = [
  castaway,
  waterCarrier,
  washerwoman,
  ferryman,
  fisher,
  sailor,
  pearlDiver,
  helmsman,
  pirate,
  merchant,
  admiral,
  princess,
  seaKing,
];
