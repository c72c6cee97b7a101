// The games that a table can play. They register here, so that the table imports none of them.
import type { GameEntry } from './game';

/** By the name that the server knows them by, in the start page's order. */
export const games: Record<string, GameEntry> = {};

export function registerGames(entries: Record<string, GameEntry>): void {
  Object.assign(games, entries);
}
