import type { GameEntry } from '../table/core/game';
import stichle from './stichle';
import wuerfle from './wuerfle';

/** By the name that the server knows them by, in the start page's order. */
export const games: Record<string, GameEntry> = {
  wuerfle,
  stichle,
};
