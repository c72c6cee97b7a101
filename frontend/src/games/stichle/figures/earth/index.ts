import type { Figure } from '../kit/figure.ts';
import { beggar } from './beggar.ts';
import { bishop } from './bishop.ts';
import { builder } from './builder.ts';
import { gardener } from './gardener.ts';
import { gooseGirl } from './gooseGirl.ts';
import { huntress } from './huntress.ts';
import { knight } from './knight.ts';
import { miner } from './miner.ts';
import { potter } from './potter.ts';
import { queen } from './queen.ts';
import { reaper } from './reaper.ts';
import { sculptor } from './sculptor.ts';
import { shepherd } from './shepherd.ts';

export { jester } from './jester.ts';
export { wizard } from './wizard.ts';

export const people: Figure[] = [
  beggar,
  gooseGirl,
  shepherd,
  reaper,
  miner,
  gardener,
  potter,
  sculptor,
  huntress,
  builder,
  knight,
  bishop,
  queen,
];
