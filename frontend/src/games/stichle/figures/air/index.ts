import type { Figure } from '../kit/figure.ts';
import { archer } from './archer.ts';
import { astronomer } from './astronomer.ts';
import { bagpiper } from './bagpiper.ts';
import { balloonist } from './balloonist.ts';
import { bellRinger } from './bellRinger.ts';
import { empress } from './empress.ts';
import { falconer } from './falconer.ts';
import { herald } from './herald.ts';
import { kiteFlyer } from './kiteFlyer.ts';
import { miller } from './miller.ts';
import { prince } from './prince.ts';
import { ropeWalker } from './ropeWalker.ts';
import { vagabond } from './vagabond.ts';

export { jester } from './jester.ts';
export { wizard } from './wizard.ts';

export const people: Figure[] = [
  vagabond,
  kiteFlyer,
  bagpiper,
  bellRinger,
  ropeWalker,
  miller,
  herald,
  archer,
  balloonist,
  astronomer,
  falconer,
  prince,
  empress,
];
